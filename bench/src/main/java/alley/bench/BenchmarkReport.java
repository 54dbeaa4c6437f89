package alley.bench;

import java.util.List;
import java.util.Locale;

/** Prints each figure beside its baseline, and remembers whether all met their targets. */
final class BenchmarkReport {
    private boolean allHold = true;

    /** Reports a figure whose target is at most {@code most} times its baseline. */
    void ratio(String work, double figure, String baseline, double base, String unit, double most) {
        holds(
                String.format(
                        Locale.ROOT,
                        "%s: %.2f %s; %s: %.2f %s; ratio %.2f, target at most %s",
                        work,
                        figure,
                        unit,
                        baseline,
                        base,
                        unit,
                        figure / base,
                        most),
                figure <= base * most);
    }

    /** Reports a time in seconds whose target is to be at least {@code least} times as fast as its baseline. */
    void timesAsFast(String work, double figure, String baseline, double base, int least) {
        holds(
                String.format(
                        Locale.ROOT,
                        "%s: %.2f s; %s: %.2f s; %.1f times as fast, target at least %d",
                        work,
                        figure,
                        baseline,
                        base,
                        base / figure,
                        least),
                figure * least <= base);
    }

    void holds(String what, boolean held) {
        allHold &= held;
        System.out.println((held ? "ok    " : "SHORT ") + what);
    }

    boolean allHold() {
        return allHold;
    }

    static double percentile(List<Double> values, double percent) {
        List<Double> sorted = values.stream().sorted().toList();
        return sorted.get(Math.max(0, (int) Math.ceil(sorted.size() * percent / 100) - 1));
    }
}
