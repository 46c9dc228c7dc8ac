// Stands in for `node:sqlite` when the S3 emulator is bundled.
import Database from 'libsql';

export class DatabaseSync extends Database {
  constructor(path: string) {
    super(path);
    // The lock is the operating system's, so it keeps a second process out and does not outlive a kill.
    this.exec('PRAGMA locking_mode = EXCLUSIVE');
    // Otherwise deleted text stays in the file's free pages.
    this.exec('PRAGMA secure_delete = ON');
    this.exec('PRAGMA foreign_keys = ON');
    this.exec('PRAGMA synchronous = NORMAL');
  }
}
