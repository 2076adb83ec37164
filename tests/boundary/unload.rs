//! Hot reload: the shared library leaves the process when its host closes it.

use std::ffi::{CString, c_char};
use std::sync::Barrier;
use std::thread;

type FindMinStep = unsafe extern "C" fn(*const c_char, *const c_char) -> i32;

fn is_mapped() -> bool {
    std::fs::read_to_string("/proc/self/maps").unwrap().contains("libzuma.so")
}

#[test]
fn library_leaves_the_process_before_its_worker_thread_does() {
    // The copy beside the test is the one that was just built.
    let path = std::env::current_exe().unwrap().with_file_name("libzuma.so");
    let path = CString::new(path.into_os_string().into_encoded_bytes()).unwrap();
    for round in 0..100 {
        let library = unsafe { libc::dlopen(path.as_ptr(), libc::RTLD_NOW) };
        assert!(!library.is_null() && is_mapped(), "{path:?} loads");
        let symbol = unsafe { libc::dlsym(library, c"zuma_find_min_step".as_ptr()) };
        let find = unsafe { std::mem::transmute::<*mut _, Option<FindMinStep>>(symbol) }.unwrap();
        let turn = Barrier::new(2);
        let (answers, closed, stayed) = thread::scope(|scope| {
            let worker = scope.spawn(|| {
                let boards = [c"RRWWRRBBRR", c"RYBGRYBGRYBGRYBGRYBGRYBGRYBGRYBGRYBG", c"X"];
                let answers = boards.map(|board| unsafe { find(board.as_ptr(), c"WB".as_ptr()) });
                turn.wait();
                turn.wait();
                answers
            });
            turn.wait();
            let (closed, stayed) = (unsafe { libc::dlclose(library) }, is_mapped());
            turn.wait();
            (worker.join().unwrap(), closed, stayed)
        });
        assert_eq!((answers, closed, stayed), ([2, -1, -3], 0, false), "round {round}");
    }
}
