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

/** A class of its own, so that Flyway, which is slow to load, is loaded only when a database is behind. */
final class Migrations {
    private Migrations() {}

    static void run(Path file, int upTo, Consumer<Sql> conversion) {
        NativeLibrary.load();
        SQLiteDataSource source = new SQLiteDataSource();
        source.setUrl(Sql.url(file));
        try {
            // All in one transaction: a database is at its old version or at the new one, never between.
            Flyway.configure()
                    .dataSource(source)
                    .locations("classpath:migrations")
                    .javaMigrations(new Conversion(file, upTo, conversion))
                    .target(String.valueOf(upTo))
                    .group(true)
                    .validateOnMigrate(false)
                    .load()
                    .migrate();
        } catch (FlywayException e) {
            throw Faults.of(file, e);
        }
    }

    /** It has no version, so Flyway runs it after every script. Today's code can then write today's tables. */
    private record Conversion(Path file, int schema, Consumer<Sql> work) implements JavaMigration {
        @Override
        public @Nullable MigrationVersion getVersion() {
            return null;
        }

        @Override
        public String getDescription() {
            return "convert";
        }

        /** Flyway runs it again whenever this changes. */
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
