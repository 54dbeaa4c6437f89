package alley.app.store;

import java.nio.file.Path;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;

/** A class of its own, so that Flyway, which is slow to load, is loaded only when a database is behind. */
final class Migrations {
    private Migrations() {}

    static void run(Path file, int upTo) {
        NativeLibrary.load();
        org.sqlite.SQLiteDataSource source = new org.sqlite.SQLiteDataSource();
        source.setUrl(Sql.url(file));
        try {
            // All in one transaction: a database is at its old version or at the new one, never between.
            Flyway.configure()
                    .dataSource(source)
                    .locations("classpath:migrations")
                    .target(String.valueOf(upTo))
                    .group(true)
                    .validateOnMigrate(false)
                    .load()
                    .migrate();
        } catch (FlywayException e) {
            throw Faults.of(file, e);
        }
    }
}
