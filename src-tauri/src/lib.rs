//! The native shell: one window, and the app's commands behind it.

mod backend;
mod device;
mod files;
#[cfg(target_os = "ios")]
mod ios;
mod portable;
#[cfg(desktop)]
mod room;
mod searcher;
mod storage;
mod window;

use tauri::{AppHandle, Builder, Manager, Wry, ipc::Invoke};

use backend::Backend;

/// Lists the shell's own commands. Any other name is one of the app's.
macro_rules! commands {
    ($($(#[$where:meta])? $module:ident::$command:ident),*) => {
        fn dispatch(invoke: Invoke) -> bool {
            let shell: fn(Invoke) -> bool = tauri::generate_handler![$($(#[$where])? $module::$command),*];
            if [$($(#[$where])? stringify!($command)),*].contains(&invoke.message.command()) {
                return shell(invoke);
            }
            invoke.message.webview().state::<Backend>().send(invoke);
            true
        }
    };
}

commands!(
    files::open_file,
    files::save_file,
    files::choose_backup,
    files::save_backup,
    files::read_class_list,
    files::make_workbook,
    device::buzz,
    device::print_page,
    device::toggle_fullscreen,
    #[cfg(desktop)]
    room::hand_out_installer
);

#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    platform_plugins(Builder::default())
        .plugin(storage::finish_writing_on_exit())
        .plugin(tauri_plugin_store::Builder::new().build())
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .invoke_handler(dispatch)
        .setup(|app| {
            pad_handle_count(app.handle());
            let data = portable::folder().map_or_else(|| app.path().app_data_dir(), Ok)?;
            #[cfg(target_os = "ios")]
            ios::keep_out_of_icloud(&data);
            let storage = storage::StoreFolder::new(app.handle().clone(), &data);
            app.manage(Backend::start(app.handle(), storage)?);
            Ok(window::open(app)?)
        })
        .run(tauri::generate_context!())
        .expect("Kgomo could not open its window");
}

/// Every Tauri handle holds a clone of one `Rc`, and handles are cloned and dropped on several threads at once
/// (tauri#15408). A lost count could free the event loop under the window. With these spare, it never nears zero.
///
/// This can go once that issue is fixed in the Tauri of `Cargo.lock`: when `Context` in tauri-runtime-wry no longer
/// holds tao's `EventLoopWindowTarget` behind an `unsafe impl Send`, or tao counts it with an `Arc`.
fn pad_handle_count(app: &AppHandle) {
    for _ in 0..10_000 {
        std::mem::forget(app.clone());
    }
}

#[cfg(desktop)]
fn platform_plugins(builder: Builder<Wry>) -> Builder<Wry> {
    builder
        .plugin(tauri_plugin_single_instance::init(|app, _, _| {
            window::raise(app)
        }))
        .plugin(window::remember_size())
}

#[cfg(mobile)]
fn platform_plugins(builder: Builder<Wry>) -> Builder<Wry> {
    builder.plugin(tauri_plugin_haptics::init())
}
