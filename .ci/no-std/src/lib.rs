//! Builds only if no crate below `game-session` links `std`, which has a panic handler of its own.
#![no_std]

pub use game_session;

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
