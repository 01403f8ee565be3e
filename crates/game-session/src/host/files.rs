//! Games that come from files and go to them, and saves that another session has changed.

use super::{Arrival, Host, Hosted, Saved};
use crate::saves::{self, Fault};
use crate::{Export, Language, Notice, Refused, Storage};

impl<G: Hosted, S> Host<G, S> {
    /// A game that has no records is exported as its save.
    pub(crate) fn export(&self, language: Language) -> Option<Export> {
        if let Some(record) = self.game().export(self.voice(language)) {
            return Some(record);
        }
        Some(Export {
            file_name: G::SAVE_NAME.into(),
            text: saves::to_json(&self.saved).ok()?,
            remark: None,
        })
    }
}

impl<G: Hosted, S: Storage> Host<G, S> {
    pub(crate) fn import(&mut self, file: &[u8]) -> Result<(), Refused> {
        let imported = self.try_to_import(file);
        self.refusal = imported.clone().err();
        imported
    }

    fn try_to_import(&mut self, file: &[u8]) -> Result<(), Refused> {
        if saves::is_save(file) {
            let saved = saves::read(file).map_err(refusal_of)?;
            self.take_save(saved);
            if game_text::decode(file).contains(char::REPLACEMENT_CHARACTER) {
                self.record_notice = Some(Notice::NotUnicode);
            }
        } else {
            let arrival = self.game().read(file)?;
            self.take_record(arrival);
        }
        Ok(())
    }

    fn take_save(&mut self, mut saved: Saved<G>) {
        saved.game.inherit(self.game());
        self.saved = saved;
        self.forget_game();
        self.save();
    }

    pub(crate) fn take_record(&mut self, arrival: Arrival<G>) {
        self.advance_seed();
        self.replace_game(arrival.game);
        self.saved.names = arrival.names;
        self.saved.has_record_names = true;
        self.record_notice = Notice::of_record(arrival.warnings);
        self.save();
    }

    pub(super) fn reload(&mut self) {
        if let Some(saved) = self.saves.reopen() {
            self.saved = saved;
            self.forget_game();
        }
    }

    pub(super) fn overwrite(&mut self) {
        if self.saves.is_in_conflict() {
            self.saves.overwrite(&self.saved);
        }
    }
}

fn refusal_of(fault: Fault) -> Refused {
    match fault {
        Fault::Damaged => refused!(
            "The save is damaged, or is of another game.",
            "Bản lưu bị hỏng, hoặc thuộc trò chơi khác.",
        ),
        Fault::Newer => refused!(
            "The save is from a newer version.",
            "Bản lưu thuộc phiên bản mới hơn.",
        ),
    }
}
