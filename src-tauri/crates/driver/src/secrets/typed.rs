//! The documents of one page in which the person has typed a secret.

use std::{collections::HashSet, sync::Arc};

use parking_lot::Mutex;

use super::{FieldId, Secrets};
use crate::nodes::Doc;

pub struct TypedSecrets {
    secrets: Arc<Secrets>,
    docs: Mutex<HashSet<Doc>>,
}

impl TypedSecrets {
    pub fn new(secrets: Arc<Secrets>) -> Self {
        Self { secrets, docs: Mutex::default() }
    }

    pub fn field_edited(&self, doc: Doc, field: u32, value: &str, charsets: &str) {
        self.secrets.field_edited(FieldId { doc: doc.id, field }, value, charsets);
        self.docs.lock().insert(doc);
    }

    pub fn request_started(&self) {
        self.docs.lock().iter().for_each(|doc| self.secrets.request_started(doc.id));
    }

    pub fn leave_document(&self) {
        self.docs.lock().drain().for_each(|doc| self.secrets.fields_sent(doc.id));
    }

    pub fn is_in(&self, is_meant: impl Fn(&Doc) -> bool) -> bool {
        self.docs.lock().iter().any(is_meant)
    }
}
