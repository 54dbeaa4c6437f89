package alley.bench;

import alley.app.Alley;
import alley.app.formats.Formats;
import alley.app.store.DataFolder;
import alley.competition.cards.Card;
import alley.competition.core.Billing;
import alley.competition.core.Results;
import alley.competition.money.LedgerLine;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** Kills a server repeatedly while a secretary types scores and takes payments, and checks that nothing is lost. */
final class SecretaryCrashTest {
    private static final String WEEK = "/desk/leagues/1/weeks/1";

    private final Path data;
    private final Semaphore answers = new Semaphore(0);
    /** How many scores the server has acknowledged. Step n types n % 300 in one cell, and then takes payment n. */
    private int typed;

    private int paid;

    private SecretaryCrashTest(Path data) {
        this.data = data;
    }

    static void run(Path data, int kills, BenchmarkReport report) throws Exception {
        Card card;
        try (Alley alley = Alley.open(DataFolder.of(data), Formats.MODULES)) {
            long id = LeagueScale.fill(alley.competitions(), "t", new GeneratedGames.LeagueSize(2, 1, 3, 1, 0));
            card = alley.competitions().open(id).competition().cardsOf(1).get(0);
        }
        SecretaryCrashTest run = new SecretaryCrashTest(data);
        Random random = new Random(1);
        int wrong = 0;
        for (int kill = 0; kill < kills; kill++) {
            run.killAfter(card, 2 + random.nextInt(12), random.nextInt(10_000));
            wrong += run.isWhole() ? 0 : 1;
        }
        report.holds(
                kills + " kills of a server: " + run.typed + " typed scores and " + run.paid + " payments; " + wrong
                        + " lost one, or left the record or the book behind",
                wrong == 0);
    }

    private void killAfter(Card card, int changes, int micros) throws Exception {
        CompletableFuture<?> working;
        answers.drainPermits();
        try (ServerProcess server = new ServerProcess(data)) {
            working = CompletableFuture.runAsync(() -> work(server, card));
            if (!answers.tryAcquire(changes, 1, TimeUnit.MINUTES)) {
                Throwable cause = working.handle((done, failure) -> failure).getNow(null);
                throw new IOException("The server takes no changes.", cause);
            }
            TimeUnit.MICROSECONDS.sleep(micros);
        }
        working.exceptionally(killed -> null).join();
    }

    private void work(ServerProcess server, Card card) {
        while (true) {
            if (typed == paid) {
                String cell = "line=" + card.lines().get(0).id() + "&shown=t0-0&game=1";
                String change = "&was=" + (typed == 0 ? "" : typed % 300) + "&text=" + (typed + 1) % 300;
                server.call("POST", WEEK + "/cards/" + card.id(), cell + change);
                typed++;
            } else {
                server.call("POST", WEEK + "/money", "kind=PAYMENT&bowler=t0-0&amount=1&entry=" + (paid + 1));
                paid++;
            }
            answers.release();
        }
    }

    /**
     * Checks the stored data. A change saved just before the kill is unacknowledged and sent again, but counts once.
     */
    private boolean isWhole() {
        try (Alley alley = Alley.open(DataFolder.of(data), Formats.MODULES)) {
            alley.store().verify();
            Results results = alley.competitions().open(1).results();
            int score = results.counted(1).get(0).rows().get(0).score(0).pins();
            long payments = Billing.upTo(results, 1).total(LedgerLine.LineType.PAYMENT) / 100;
            List<String> record = alley.store().read(sql -> sql.texts("SELECT total FROM counted_game"));
            boolean hasScore = score == typed % 300 || (typed == paid && score == (typed + 1) % 300);
            return hasScore && record.equals(List.of(String.valueOf(score))) && payments >= paid && payments <= typed;
        }
    }
}
