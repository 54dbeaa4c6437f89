package alley.app.store;

import static java.util.Objects.requireNonNull;

import alley.app.text.Problem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The database in a data folder. Several processes may use it at once. */
public final class Store implements AutoCloseable {
    private static final int BATCH = 2_500;
    private static final Duration PAUSE = Duration.ofMillis(4);
    /** Longer than a server takes between two balls that are both waiting. */
    private static final Duration QUIET = Duration.ofMillis(40);

    private static final Duration LONGEST_PAUSE = Duration.ofMillis(250);
    private static final Map<String, Object> ALONE = new ConcurrentHashMap<>();

    private final DataFolder folder;
    // Fair, so that a ball waits for one batch of a long import and not for all of them.
    private final ReentrantLock writing = new ReentrantLock(true);
    private final Sql writer;
    private final Deque<Sql> idleReaders = new ConcurrentLinkedDeque<>();

    private final Consumer<Sql> conversion;
    private final Runnable afterWrite;
    private final FileWatch watch;
    private final AtomicLong writes = new AtomicLong();
    private final AtomicLong restores = new AtomicLong();
    private volatile @Nullable Problem gone;
    private boolean isOverwritten;

    private Store(DataFolder folder, Consumer<Sql> conversion, Runnable afterWrite) {
        this.conversion = conversion;
        this.folder = folder;
        this.afterWrite = afterWrite;
        this.writer = new Sql(folder.database());
        writer.number("PRAGMA user_version");
        this.watch = new FileWatch(folder);
    }

    /**
     * Opens the database, creating it or bringing it up to date first.
     *
     * @param conversion the part of an upgrade that SQL can't do. It runs last, in the same transaction.
     * @param afterWrite told of each write that this process commits
     */
    public static Store open(DataFolder folder, Consumer<Sql> conversion, Runnable afterWrite) {
        PartFiles.deleteAbandonedIn(folder.path());
        PartFiles.deleteAbandonedIn(folder.backups());
        Schema.prepare(folder, conversion);
        // The file may be a backup that was put in place while no server ran.
        new RevokedKeys(folder).applyTo(folder.database());
        return new Store(folder, conversion, afterWrite);
    }

    public DataFolder folder() {
        return folder;
    }

    /** Does work that sees the database as it was at one moment. */
    public <T> T read(Function<Sql, T> work) {
        if (idleReaders.isEmpty() || gone != null) {
            refuseIfGone();
        }
        Sql idle = idleReaders.poll();
        Sql reader = idle != null ? idle : new Sql(folder.database());
        try {
            return transaction(reader, "BEGIN", work);
        } finally {
            idleReaders.push(reader);
        }
    }

    /** Does work that is on the disk, whole, when this returns, or else not at all. */
    public <T> T write(Function<Sql, T> work) {
        writing.lock();
        try {
            refuseIfGone();
            T result = transaction(writer, "BEGIN IMMEDIATE", sql -> {
                watch.beforeWrite(sql);
                return work.apply(sql);
            });
            refuseIfGone();
            writes.incrementAndGet();
            afterWrite.run();
            return result;
        } finally {
            writing.unlock();
        }
    }

    /** How many backups this process has restored. */
    public long restores() {
        return restores.get();
    }

    /** How many writes this process has committed. */
    long writes() {
        return writes.get();
    }

    /** Once the file has been deleted or replaced, nothing more is read or written until Alley starts again. */
    public void refuseIfGone() {
        if (gone == null && !watch.isInPlace()) {
            writing.lock();
            try {
                if (gone == null) {
                    isOverwritten = watch.hasItsFiles();
                    gone = watch.rescue(writer);
                }
            } finally {
                writing.unlock();
            }
        }
        Problem why = gone;
        if (why != null) {
            throw why;
        }
    }

    /** Puts a backup in place of all that is stored, under a running server. What it replaces is kept in the folder. */
    public void restore(Path backup) {
        DataFolder staging = new DataFolder(folder.transfers().resolve("restore-" + UUID.randomUUID()));
        try {
            Restore.stage(backup, staging, conversion);
            alone("import", () -> replaceWith(staging.database()));
        } finally {
            if (Files.exists(staging.path())) {
                staging.delete();
            }
        }
    }

    private Path replaceWith(Path database) {
        writing.lock();
        try {
            refuseIfGone();
            watch.sealAlike(database);
            new RevokedKeys(folder).applyTo(database);
            Path kept = Restore.through(writer, folder, database);
            restores.incrementAndGet();
            writes.incrementAndGet();
            afterWrite.run();
            return kept;
        } finally {
            writing.unlock();
        }
    }

    /** Does work of a kind that only one thread, of any process, may do at a time. */
    public <T> T alone(String kind, Supplier<T> work) {
        synchronized (ALONE.computeIfAbsent(kind, same -> new Object())) {
            try (DataFolder.Held held = folder.lock(kind + ".lock", true).orElseThrow()) {
                requireNonNull(held);
                return work.get();
            }
        }
    }

    /** Does work of a kind, or leaves it to the thread or process that is already doing it. */
    public void unlessUnderWay(String kind, Runnable work) {
        folder.lock(kind + ".lock", false).ifPresent(held -> {
            try (held) {
                work.run();
            }
        });
    }

    /** Does the work of {@link #write}, where it has no result. */
    public void change(Consumer<Sql> work) {
        write(sql -> {
            work.accept(sql);
            return true;
        });
    }

    private static <T> T transaction(Sql sql, String begin, Function<Sql, T> work) {
        sql.run(begin);
        boolean committed = false;
        try {
            T result = work.apply(sql);
            sql.run("COMMIT");
            committed = true;
            return result;
        } finally {
            if (!committed) {
                rollBack(sql);
            }
            sql.ended(committed);
        }
    }

    private static void rollBack(Sql sql) {
        try {
            sql.run("ROLLBACK");
        } catch (Problem alreadyRolledBack) {
            // After some failures, a full disk among them, SQLite has done it by itself.
        }
    }

    /** Reads every page, so that damage or a read-only file shows now and not in the middle of the evening. */
    public void verify() {
        Schema.verify(folder.database(), writer);
        // SQLite opens a read-only file without a word, and refuses only a statement that could write.
        transaction(writer, "BEGIN IMMEDIATE", sql -> sql.run("DELETE FROM series WHERE 0"));
    }

    /** For the one server of this folder, before it serves. It then notices a file that is copied over the database too. */
    public void seal() {
        watch.seal(writer);
    }

    @Override
    public void close() {
        writing.lock();
        try {
            // Closing would write this database's log into the file that has taken its place.
            if (!isOverwritten) {
                idleReaders.forEach(Sql::close);
                writer.close();
            }
        } finally {
            writing.unlock();
        }
    }

    /** Writes much in many short transactions, so that a live ball never waits long. */
    public <T> void inBatches(List<T> all, BiConsumer<Sql, List<T>> work) {
        for (int start = 0; start < all.size(); start += BATCH) {
            List<T> batch = all.subList(start, Math.min(start + BATCH, all.size()));
            change(sql -> work.accept(sql, batch));
            letOthersWrite();
        }
    }

    /** Repeats a statement, whose one parameter is how many rows it may change, until it changes none. */
    public void untilNone(String statement) {
        while (write(sql -> sql.run(statement, BATCH)) > 0) {
            letOthersWrite();
        }
    }

    /**
     * Pauses until other processes have stopped writing. They find the lock free only by trying at the right moment, and a fixed
     * pause would let in fewer balls than queue up behind a batch on a slow computer.
     */
    public void letOthersWrite() {
        long start = System.nanoTime();
        long seen = othersWrites("BEGIN");
        for (Duration pause = PAUSE; System.nanoTime() - start < LONGEST_PAUSE.toNanos(); pause = QUIET) {
            LockSupport.parkNanos(pause.toNanos());
            long now = othersWrites("BEGIN IMMEDIATE");
            if (now == seen) {
                return;
            }
            seen = now;
        }
    }

    /** A number that changes when another process commits. An immediate transaction first waits for one that is writing. */
    private long othersWrites(String begin) {
        writing.lock();
        try {
            refuseIfGone();
            return transaction(writer, begin, sql -> sql.number("PRAGMA data_version"));
        } finally {
            writing.unlock();
        }
    }
}
