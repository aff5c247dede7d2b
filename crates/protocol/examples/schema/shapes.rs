//! The schemas that one document refers to.

use std::cell::RefCell;

use schemars::{JsonSchema, SchemaGenerator, generate::SchemaSettings};
use serde_json::{Map, Value};

/// The server always writes some fields that it would not insist on reading, so there are two.
pub struct Shapes {
    reader: RefCell<SchemaGenerator>,
    writer: RefCell<SchemaGenerator>,
}

impl Shapes {
    /// `path` is where the document will hold [`Self::definitions`].
    pub fn at(path: &'static str) -> Self {
        let settings = SchemaSettings::draft2020_12().with(|it| it.definitions_path = path.into());
        Self {
            reader: settings.clone().for_deserialize().into_generator().into(),
            writer: settings.for_serialize().into_generator().into(),
        }
    }

    pub fn read<T: JsonSchema>(&self) -> Value {
        self.reader.borrow_mut().subschema_for::<T>().into()
    }

    pub fn written<T: JsonSchema>(&self) -> Value {
        self.writer.borrow_mut().subschema_for::<T>().into()
    }

    /// A type that travels both ways gets the reader's schema, which is the looser.
    pub fn definitions(self) -> Map<String, Value> {
        let both = [self.writer, self.reader].into_iter();
        both.flat_map(|generator| generator.into_inner().take_definitions(true)).collect()
    }
}
