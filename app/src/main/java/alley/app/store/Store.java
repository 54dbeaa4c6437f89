package alley.app.store;

import static java.util.Objects.requireNonNull;

import alley.app.text.Problem;
import java.time.Duration;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** The database in a data folder. Several processes may use it at once. */
public final class Store implements AutoCloseable {
    private static final int BATCH = 2_500;
    private static final Object ALONE = new Object();

    private final DataFolder folder;
    // Fair, so that a ball waits for one batch of a long import and not for all of them.
    private final ReentrantLock writing = new ReentrantLock(true);
    private final Sql writer;
    private final Deque<Sql> idleReaders = new ConcurrentLinkedDeque<>();

    private final Runnable afterWrite;

    private Store(DataFolder folder, Runnable afterWrite) {
        this.folder = folder;
        this.afterWrite = afterWrite;
        this.writer = new Sql(folder.database());
    }

    /**
     * Opens the database, creating it or bringing it up to date first.
     *
     * @param conversion the part of an upgrade that SQL can't do. It runs last, in the same transaction.
     * @param afterWrite told of each write that this process commits
     */
    public static Store open(DataFolder folder, Consumer<Sql> conversion, Runnable afterWrite) {
        Schema.prepare(folder, conversion);
        return new Store(folder, afterWrite);
    }

    public DataFolder folder() {
        return folder;
    }

    /** Does work that sees the database as it was at one moment. */
    public <T> T read(Function<Sql, T> work) {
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
            T result = transaction(writer, "BEGIN IMMEDIATE", work);
            afterWrite.run();
            return result;
        } finally {
            writing.unlock();
        }
    }

    /** Does work of a kind that only one thread, of any process, may do at a time. */
    public <T> T alone(String kind, Supplier<T> work) {
        synchronized (ALONE) {
            try (DataFolder.Held held = folder.lock(kind + ".lock", true).orElseThrow()) {
                requireNonNull(held);
                return work.get();
            }
        }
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
        change(sql -> sql.run("DELETE FROM series WHERE 0"));
    }

    @Override
    public void close() {
        writing.lock();
        try {
            idleReaders.forEach(Sql::close);
            writer.close();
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

    /** Another process finds the lock free only by trying at the right moment. */
    private static void letOthersWrite() {
        LockSupport.parkNanos(Duration.ofMillis(4).toNanos());
    }
}
