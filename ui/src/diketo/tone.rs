//! A flight, for the ear: a tone that rises and falls with the gho, and a bell as the band opens.
//! Both run on the audio clock, so a slow frame cannot delay them.

use kgomo_api::diketo::Flight;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, GainNode, OscillatorNode, OscillatorType};

use super::arc::rise;
use crate::{sound, timing};

const AT_THE_HAND_HZ: f64 = 294.0;
const BELL_HZ: f32 = 1568.0;
/// The straight pieces that the pitch's parabola is made of.
const PIECES: u8 = 24;

/// Dropping it stops the sound.
pub struct Tone {
    context: AudioContext,
    volume: GainNode,
}

impl Tone {
    /// `thrown` is by the clock that stamps events. `None` if sound is off.
    pub fn start(flight: Flight, thrown: f64) -> Option<Tone> {
        let context = sound::context()?;
        let tone = Tone {
            volume: context.create_gain().ok()?,
            context,
        };
        tone.schedule(flight, timing::now() - thrown)
            .ok()
            .map(|()| tone)
    }

    fn schedule(&self, flight: Flight, late: f64) -> Result<(), JsValue> {
        let now = self.context.current_time();
        let at = |time: f64| now + (time - late).max(0.0) / 1000.0;
        let (opens, closes) = flight.band;
        self.volume
            .connect_with_audio_node(&self.context.destination())?;

        let (glide, loudness) = self.voice(now, at(closes))?;
        glide.set_type(OscillatorType::Triangle);
        glide
            .frequency()
            .set_value_at_time(AT_THE_HAND_HZ as f32, now)?;
        for piece in 1..=PIECES {
            let time = closes * f64::from(piece) / f64::from(PIECES);
            let height = rise(time / flight.middle) * flight.strength.sqrt();
            glide
                .frequency()
                .linear_ramp_to_value_at_time((AT_THE_HAND_HZ * (1.0 + height)) as f32, at(time))?;
        }
        loudness
            .gain()
            .linear_ramp_to_value_at_time(0.05, now + 0.03)?;
        loudness
            .gain()
            .set_target_at_time(0.0, at(flight.middle), 0.03)?;

        let (bell, loudness) = self.voice(at(opens), at(closes) + 0.1)?;
        bell.frequency().set_value(BELL_HZ);
        loudness
            .gain()
            .linear_ramp_to_value_at_time(0.09, at(opens) + 0.004)?;
        loudness
            .gain()
            .set_target_at_time(0.0, at(opens) + 0.004, 0.07)?;
        Ok(())
    }

    /// An oscillator that begins silent.
    fn voice(&self, from: f64, to: f64) -> Result<(OscillatorNode, GainNode), JsValue> {
        let (note, loudness) = (
            self.context.create_oscillator()?,
            self.context.create_gain()?,
        );
        loudness.gain().set_value_at_time(0.0, from)?;
        note.connect_with_audio_node(&loudness)?
            .connect_with_audio_node(&self.volume)?;
        note.start_with_when(from)?;
        note.stop_with_when(to)?;
        Ok((note, loudness))
    }
}

impl Drop for Tone {
    fn drop(&mut self) {
        _ = self
            .volume
            .gain()
            .set_target_at_time(0.0, self.context.current_time(), 0.01);
    }
}
