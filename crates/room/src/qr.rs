use kgomo_api::room::QrCode;
use qrcode::Color;

pub fn code(text: &str) -> QrCode {
    let code = qrcode::QrCode::new(text).expect("an address and a key fit");
    let size = code.width();
    let squares = code.into_colors().into_iter().enumerate();
    let dark = squares.filter(|(_, colour)| *colour == Color::Dark);
    let square = |(at, _)| format!("M{} {}h1v1h-1z", at % size, at / size);
    QrCode {
        size: size as u16,
        path: dark.map(square).collect(),
    }
}
