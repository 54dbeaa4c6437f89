package alley.app.web.competitions;

import alley.app.competitions.Opened;
import alley.app.competitions.words.HistoryEntry;
import alley.app.competitions.words.Labels;
import alley.app.text.Message;
import alley.app.web.http.Page;
import alley.app.web.site.Site;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;

/**
 * The top of each of the host's pages for a competition.
 *
 * @param canUndo whether Undo stands beside the last change. It doesn't after an undo, so that a second tap does no harm.
 * @param notices what waits for the host, by the week that it is about
 */
public record Header(
        long id,
        String name,
        Tab tab,
        Optional<HistoryEntry> lastChange,
        boolean canUndo,
        Map<Integer, Message> notices,
        Labels labels) {
    public enum Tab {
        STANDINGS("league.standings"),
        SCORES("league.scores"),
        SIDES("side.title"),
        MONEY("money.title"),
        SET_UP("league.set-up"),
        HISTORY("history.title");

        private final String label;

        Tab(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }

        public String path(long id) {
            return switch (this) {
                case STANDINGS -> "/leagues/" + id;
                case SCORES -> Edits.path(id) + "/weeks";
                case MONEY -> Edits.path(id) + "/money";
                case SIDES -> Edits.path(id) + "/sides";
                case SET_UP -> Edits.path(id);
                case HISTORY -> Edits.path(id) + "/history";
            };
        }
    }

    public static Header of(Site site, Opened opened, Tab tab, Page page) {
        int number = opened.log().number();
        Optional<HistoryEntry> last = page.host()
                ? site.competitions().history(opened, number, number).stream().findFirst()
                : Optional.empty();
        Map<Integer, Message> notices = new TreeMap<>();
        if (page.host()) {
            opened.waiting()
                    .forEach(week -> notices.put(
                            week, Message.of("league.waiting", opened.labels().week(week))));
            notices.putAll(opened.kind().questions(opened.season(), opened.labels()));
        }
        return new Header(
                opened.id(),
                opened.name(),
                tab,
                last,
                opened.log().undoable().equals(OptionalInt.of(number)),
                notices,
                opened.labels());
    }

    public String path() {
        return Edits.path(id);
    }
}
