package alley.pocket.views;

import alley.bowling.Match;
import alley.pocket.book.Book;
import alley.pocket.book.Copies;
import alley.pocket.book.Line;
import alley.pocket.book.Phone;
import alley.pocket.book.Search;
import alley.scoresheet.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The screen that lists past nights, the newest first.
 *
 * @param narrowed whether a filter has left out some games
 * @param older the address of the next page, or empty
 */
public record HistoryView(
        List<Night> nights, Narrowing narrowing, boolean narrowed, int games, String older, String reminder) {
    private static final int PAGE_SIZE = 30;
    private static final int MOST_SCORES = 12;

    public record Night(String address, String title, String details, List<String> scores) {}

    public static HistoryView of(Search search, Book book, Copies copies, Phone phone, Words words) {
        List<Line> record = book.record();
        String figure = search.asked().text("behind");
        List<Line> found = figure.isEmpty() ? search.in(record) : Search.behind(figure, search.in(record));
        Map<String, List<Line>> byDate = new LinkedHashMap<>();
        found.forEach(line ->
                byDate.computeIfAbsent(line.date(), date -> new ArrayList<>()).add(line));
        List<String> dates = new ArrayList<>(byDate.keySet());
        Collections.reverse(dates);
        int page = search.asked().number("page");
        List<Night> nights = new ArrayList<>();
        for (int at = page * PAGE_SIZE; at < Math.min(dates.size(), (page + 1) * PAGE_SIZE); at++) {
            List<Line> lines = byDate.getOrDefault(dates.get(at), List.of());
            nights.add(new Night(
                    NightView.address(dates.get(at)),
                    NightView.title(dates.get(at), phone, words),
                    NightView.details(lines, words),
                    scores(lines, words)));
        }
        String older = dates.size() > (page + 1) * PAGE_SIZE
                ? search.with("page", String.valueOf(page + 1)).address("nights")
                : "";
        Narrowing form = Narrowing.of(search, record, words);
        return new HistoryView(nights, form, found.size() < record.size(), found.size(), older, copies.reminder());
    }

    private static List<String> scores(List<Line> lines, Words words) {
        Map<String, StringBuilder> byBowler = new LinkedHashMap<>();
        for (Line line : lines.subList(0, Math.min(lines.size(), MOST_SCORES * Match.MOST_PLAYERS))) {
            String total = String.valueOf(line.score().total());
            byBowler.computeIfAbsent(NightView.who(line, words), who -> new StringBuilder(who + ":"))
                    .append(' ')
                    .append(line.score().complete() ? total : "(" + total + ")");
        }
        return byBowler.values().stream().map(StringBuilder::toString).toList();
    }
}
