/** The commands that back up and restore the database. Start with {@link BackupCommand}. */
package alley.app.cli.data;
