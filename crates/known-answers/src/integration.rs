use crate::File;

pub(crate) const FILES: &[File] = &[];
