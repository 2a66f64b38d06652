//! Soft wooden notes, made on the spot, from a scale in which any two sound well together.

use std::{cell::OnceCell, time::Duration};

use leptos::prelude::{request_animation_frame, set_timeout};
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState};

use crate::{
    host::{self, Buzz},
    settings,
};

#[derive(Clone, Copy)]
pub enum Sound {
    /// A piece is put down.
    Tap,
    /// The nth seed of a turn drops, on a tune that climbs.
    Seed(usize),
    Refused,
    Mill,
    Shot,
    Good,
    Win,
    Draw,
    Loss,
}

thread_local! {
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// The audio context, if sound is on. iOS suspends it in the background, so it is woken each time.
pub fn context() -> Option<AudioContext> {
    settings::peek().sound.then_some(())?;
    let context =
        CONTEXT.with(|context| context.get_or_init(|| AudioContext::new().ok()).clone())?;
    if context.state() != AudioContextState::Running {
        _ = context.resume();
    }
    Some(context)
}

/// Opening the audio device takes long enough to hold up a first move, so it is done beforehand.
pub fn prepare() {
    request_animation_frame(|| set_timeout(|| drop(context()), Duration::ZERO));
}

/// Plays a sound and its buzz, as the settings allow.
pub fn play(sound: Sound) {
    // Steps of the scale, the seconds between them, and how long each rings.
    let (steps, gap, ring, buzz): (&[usize], f64, f64, _) = match sound {
        Sound::Tap => (&[2], 0.0, 0.12, Some(Buzz::Light)),
        Sound::Seed(nth) => (&[5 + nth % 8], 0.0, 0.1, None),
        Sound::Refused => (&[1, 0], 0.08, 0.1, None),
        Sound::Mill => (&[5, 7, 8, 10], 0.07, 0.4, Some(Buzz::Success)),
        Sound::Shot => (&[8, 3, 0], 0.05, 0.25, Some(Buzz::Heavy)),
        Sound::Good => (&[7, 10], 0.09, 0.35, Some(Buzz::Success)),
        Sound::Win => (&[5, 7, 8, 10, 8, 10, 12], 0.11, 0.7, Some(Buzz::Success)),
        Sound::Draw => (&[5, 7, 5], 0.16, 0.5, None),
        Sound::Loss => (&[7, 6, 4, 5], 0.18, 0.6, None),
    };
    if let Some(buzz) = buzz.filter(|_| settings::peek().haptics) {
        host::buzz(buzz);
    }
    if let Some(context) = context() {
        for (nth, &step) in steps.iter().enumerate() {
            _ = strike(
                &context,
                pitch(step),
                context.current_time() + gap * nth as f64,
                ring,
            );
        }
    }
}

fn pitch(step: usize) -> f32 {
    const PENTATONIC: [f32; 5] = [196.0, 220.0, 246.9, 293.7, 329.6];
    PENTATONIC[step % 5] * (1 << (step / 5)) as f32
}

/// A marimba's note: the pitch, and a brief overtone two octaves up.
fn strike(context: &AudioContext, pitch: f32, at: f64, ring: f64) -> Result<(), JsValue> {
    for (pitch, loudness, ring) in [(pitch, 0.16, ring), (pitch * 4.0, 0.04, ring / 4.0)] {
        let (note, fade) = (context.create_oscillator()?, context.create_gain()?);
        note.frequency().set_value(pitch);
        fade.gain().set_value_at_time(0.0, at)?;
        fade.gain()
            .linear_ramp_to_value_at_time(loudness, at + 0.004)?;
        fade.gain()
            .exponential_ramp_to_value_at_time(0.0005, at + ring)?;
        note.connect_with_audio_node(&fade)?
            .connect_with_audio_node(&context.destination())?;
        note.start_with_when(at)?;
        note.stop_with_when(at + ring)?;
    }
    Ok(())
}
