//! Where commands get their algorithm or position from.
