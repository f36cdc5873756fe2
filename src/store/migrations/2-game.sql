-- What the app needs beside the histories to open where it was left, as JSON.
ALTER TABLE game ADD COLUMN bookmark TEXT NOT NULL DEFAULT '';
