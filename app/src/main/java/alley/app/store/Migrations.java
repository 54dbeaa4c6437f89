package alley.app.store;

import java.nio.file.Path;
import java.util.function.Consumer;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.MigrationVersion;
import org.flywaydb.core.api.migration.Context;
import org.flywaydb.core.api.migration.JavaMigration;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteDataSource;

/** Runs the schema migrations. This class is separate so that Flyway, which loads slowly, loads only if needed. */
final class Migrations {
    private Migrations() {}

    static void run(Path file, int upTo, Consumer<Sql> conversion) {
        NativeLibrary.load();
        SQLiteDataSource source = new SQLiteDataSource();
        source.setUrl(Sql.url(file));
        try {
            // Grouping runs all migrations in one transaction, so that a database is never left half upgraded.
            Flyway.configure()
                    .dataSource(source)
                    .locations("classpath:migrations")
                    .javaMigrations(new DataConversion(file, upTo, conversion))
                    .target(String.valueOf(upTo))
                    .group(true)
                    .validateOnMigrate(false)
                    .load()
                    .migrate();
        } catch (FlywayException e) {
            throw SqliteErrors.of(file, e);
        }
    }

    /** The Java step of an upgrade. Having no version, the step runs last, and so sees the current tables. */
    private record DataConversion(Path file, int schema, Consumer<Sql> work) implements JavaMigration {
        @Override
        public @Nullable MigrationVersion getVersion() {
            return null;
        }

        @Override
        public String getDescription() {
            return "convert";
        }

        /** Flyway repeats this step whenever the checksum changes, which is once for each schema version. */
        @Override
        public Integer getChecksum() {
            return schema;
        }

        @Override
        public boolean canExecuteInTransaction() {
            return true;
        }

        @Override
        public void migrate(Context context) {
            work.accept(new Sql(file, context.getConnection()));
        }
    }
}
