//! Short lists that each turn on one rule, with every name, class and doubt that they give.

/// `name [class]` for each child. A doubt follows its name, and `+` marks a line that was left out.
fn reading(list: &str) -> String {
    let report = kgomo_roster::report(list.as_bytes()).unwrap().remove(0);
    let shown = report.lines.iter().filter_map(|line| {
        let mut text = line.name.clone();
        if line.child.is_none() {
            return line.doubt.map(|_| format!("+{text}"));
        }
        if !line.class.is_empty() {
            text += &format!(" [{}]", line.class);
        }
        text.extend(line.doubt.map(|doubt| format!(" {doubt:?}?")));
        Some(text)
    });
    shown.collect::<Vec<_>>().join("; ")
}

#[track_caller]
fn assert_readings(cases: &[(&str, &str)]) {
    let wrong: Vec<_> = cases
        .iter()
        .filter(|(list, due)| reading(list) != *due)
        .map(|(list, due)| format!("{list:?}\n gave {}\n  not {due}", reading(list)))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_class_is_known_however_the_school_writes_it() {
    assert_readings(&[
        (
            "Grade 8.1\nAnn Lee\nGrade 8.2\nBo Li",
            "Ann Lee [8.1]; Bo Li [8.2]",
        ),
        (
            "Mphato wa 5\nAnn Lee\nIbanga lesi-6\nBo Li",
            "Ann Lee [5]; Bo Li [6]",
        ),
        (
            "Class:, 5A\nAnn Lee\nBo Li\nClass:, 7/2\nCy Fox",
            "Ann Lee [5A]; Bo Li [5A]; Cy Fox [7/2]",
        ),
        (
            "Class:\t04\nAnn Lee\nBo Li\nClass:\t5\nCy Fox",
            "Ann Lee [04]; Bo Li [04]; Cy Fox [5]",
        ),
        (
            "Grade 6 Blue: Ann Lee, Bo Li and Cy Fox.",
            "Ann Lee [6 Blue]; Bo Li [6 Blue]; Cy Fox [6 Blue]",
        ),
        (
            "Grade 4B Excursion: East London Museum\n\nNo,Name\n1,Ann Lee\n2,Bo Li",
            "Ann Lee [4B]; Bo Li [4B]",
        ),
        ("Gr. 5.\nAnn Lee\nBo Li", "Ann Lee [5]; Bo Li [5]"),
        (
            "Grade 6 Blue\nAnn Lee\nGrade 6 Red\nBo Li",
            "Ann Lee [6 Blue]; Bo Li [6 Red]",
        ),
        ("Grade 6 Maths\nAnn Lee\nBo Li", "Ann Lee [6]; Bo Li [6]"),
        ("Std 5\nAnn Lee\nForm 2\nBo Li", "Ann Lee [5]; Bo Li [2]"),
        (
            "Name,Standard,Class\nAnn Lee,5,A\nBo Li,6,B",
            "Ann Lee [5 A]; Bo Li [6 B]",
        ),
        (
            "Nome,Classe,Turma\nAnn Lee,5,A\nBo Li,6,B",
            "Ann Lee [5 A]; Bo Li [6 B]",
        ),
    ]);
}

#[test]
fn surnames_that_come_first_are_turned_if_marked_and_doubted_if_not() {
    assert_readings(&[
        ("MOLOI Ann\nDU TOIT Bo Jan", "Ann MOLOI; Bo Jan DU TOIT"),
        (
            "MOLOI Ann\nBo Li\nCy Fox",
            "MOLOI Ann Order?; Bo Li; Cy Fox",
        ),
        ("JP Lee\nAJ Fox", "JP Lee; AJ Fox"),
        ("Lee Ann\nKhumalo Bo", "Lee Ann; Khumalo Bo Order?"),
        ("Khumalo,Ann\nLi,Bo", "Khumalo Ann Order?; Li Bo"),
        (
            "Bam Jo\nFox Cy\nLee Ann\nLi Bo\nTau Ed",
            "Bam Jo Order?; Fox Cy; Lee Ann; Li Bo; Tau Ed",
        ),
        (
            "Ann Zulu\nBo Li\nCy Fox\nEd Tau\nJo Bam",
            "Ann Zulu; Bo Li; Cy Fox; Ed Tau; Jo Bam",
        ),
        ("Langa Dube\nAnn Zulu", "Langa Dube; Ann Zulu"),
    ]);
}

#[test]
fn what_stands_around_two_children_is_left_out() {
    let lists = [
        "Ann Lee ........\nBo Li........",
        "Ann Lee R50\nBo Li M12.50",
        "Ann Lee (RCL)\nBo Li (prefect)",
        "1 Ann Lee G\n2 Bo Li B",
        "Ann Lee\nBo Li\nTotal who came",
        "Name,Test\nDate,3 May\nWeight,25\nAnn Lee,7\nBo Li,9\nMedian,8",
        "Ntate Mohapi\nAnn Lee\nBo Li\n'M'e Palesa\nMa'am Dube",
        "Amantombazane,Abafana\nAnn Lee,Bo Li",
        "Monday: Ann Lee, Bo Li",
        "Surname,Other names\nLee,Ann\nLi,Bo",
        "Dear Mr Fox\n\n- Ann Lee\n- Bo Li\n\nKind regards\nCy Tau\nSecretary",
        "Ann Lee *\nBo Li\n\n* new this term",
        "Spelling test 14 March\n\nAnn Lee 12/20\nBo Li 15/20",
        "Student,ID,Quiz\nPoints Possible,,20\nAnn Lee,7,18\nBo Li,8,19",
        "Surname,Name\nLee,Ann\nLi,Bo\n\nChecked by:,R Fox",
        "stud_no,stud_lname,stud_fname\n1,Lee,Ann\n2,Li,Bo",
        "Book no.,Issued to\n1,Ann Lee\n2,Bo Li",
        "Subject: Science\t\tTeacher: Mr T Fox\nNo\tName\tMark\n1\tAnn Lee\t7\n2\tBo Li\t9",
        "Van;Naam;Punt\nLee;Ann;7\nLi;Bo;9\nKlasgemiddeld;;8",
        "Student,Quiz,Score\nPoints Possible,20,(read only)\nAnn Lee,7,35\nBo Li,8,40",
        "Subject: Natural Sciences,,Teacher: Mr Fox\nNo,Name,Mark\n1,Ann Lee,7\n2,Bo Li,9",
        "Hi Cy\n\n1. Ann Lee\n2. Bo Li\n\nKind regards\nJo Tau\nGrade Head",
        "Ann Lee ........ 15/20\nBo Li ........ 9/20",
        "*Team A*\n- Ann Lee\n\n*Team B*\n- Bo Li",
        "1. Ann Lee *\n2. Bo Li\n\n* needs to sit in front",
        "Xivongo,Vito\nLee,Ann\nLi,Bo",
    ];
    assert_readings(&lists.map(|list| (list, "Ann Lee; Bo Li")));
}

#[test]
fn a_child_whose_name_is_like_a_word_is_kept_or_reported() {
    assert_readings(&[
        ("Ann Lee\nBo September", "Ann Lee; Bo September"),
        (
            "Name,Class\n007,7/2\nAnn Lee,04\n12,5B\nBo Li,7/2\n4",
            "+007; Ann Lee [04]; +12; Bo Li [7/2]",
        ),
        (
            "- Ann Lee\n- Bo Li\n\nRegards\nMrs Tau\nCy Fox",
            "Ann Lee; Bo Li; Cy Fox Odd?",
        ),
        ("Name,Surname\nMax,Lee\nBo,Li", "Max Lee; Bo Li"),
        ("Name,Test\nMark,7\nArt,9\nVito,8", "Mark; Art; +Vito"),
        (
            "Ann Lee\nDumela Fox\nBo Li",
            "Ann Lee; Dumela Fox Odd?; Bo Li",
        ),
        (
            "Ann Lee\nBo ... Li\nCy Fox",
            "Ann Lee; Bo ... Li Odd?; Cy Fox",
        ),
        (
            "Name,Test,\nAnn Lee,7,\nBo Li,9,Add: Cy Fox\nEd Ross,8,",
            "Ann Lee; Bo Li; +Cy Fox; Ed Ross",
        ),
    ]);
}

#[test]
fn a_summary_that_is_read_from_the_foot_of_a_table_is_doubted() {
    assert_readings(&[
        (
            "Name,Test\nAnn Lee,7\nBo Li,9\nPass Rate,50%",
            "Ann Lee; Bo Li; Pass Rate Odd?",
        ),
        (
            "Name,Test\nAnn Lee,7\nBo Li,9\nSLAAG SYFER,50%",
            "Ann Lee; Bo Li; SLAAG SYFER Odd?",
        ),
    ]);
}

#[test]
fn a_name_that_is_listed_twice_in_one_class_is_doubted() {
    assert_readings(&[
        (
            "Name,Class\nZoë O'Reilly,5B\nBo Li,5B\nZoë O’Reilly,5b\nBo Li,5A",
            "Zoë O'Reilly [5B]; Bo Li [5B]; Zoë O’Reilly [5b] Twice?; Bo Li [5A]",
        ),
        ("Bo Li\nAnn Lee\nBo Li 2", "Bo Li; Ann Lee; Bo Li 2"),
    ]);
}

#[test]
fn a_column_of_houses_or_schools_gives_each_child_a_team() {
    for (header, rows, teams) in [
        ("House", ["Red.", "Blue", "n/a"], ["Red", "Blue", ""]),
        ("Sporthuis", ["Rooi", "-", "Blou"], ["Rooi", "", "Blou"]),
        (
            "Name of school",
            ["Acacia Primary"; 3],
            ["Acacia Primary"; 3],
        ),
        (
            "School,House",
            ["Acacia,Red", "Acacia,Blue", "Acacia,Red"],
            ["Red", "Blue", "Red"],
        ),
        (
            "School,House",
            ["Acacia,Red", "Baobab,Blue", "Acacia,Red"],
            ["Acacia", "Baobab", "Acacia"],
        ),
        ("Previous school,House number", ["Acacia,12"; 3], [""; 3]),
        ("Team", ["A", "2", "0821234567"], ["A", "2", ""]),
    ] {
        let [ann, bo, cy] = rows;
        let list = format!("Name,Surname,{header}\nAnn,Lee,{ann}\nBo,Li,{bo}\nCy,Ntuli,{cy}");
        let report = kgomo_roster::report(list.as_bytes()).unwrap().remove(0);
        let children = report.lines.iter().filter(|line| line.child.is_some());
        let read = Vec::from_iter(children.map(|line| (&*line.name, &*line.team)));
        let names = ["Ann Lee", "Bo Li", "Cy Ntuli"];
        assert_eq!(
            read,
            Vec::from_iter(names.into_iter().zip(teams)),
            "{header}"
        );
    }
}
