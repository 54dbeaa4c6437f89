package alley.app.competitions;

import alley.app.competitions.rules.MoneyFormat;
import alley.app.competitions.rules.SettingText;
import alley.app.text.Message;
import alley.app.text.Problem;
import alley.competition.core.Competition;
import alley.competition.settings.Setting;
import alley.competition.settings.Settings;
import java.time.LocalDate;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Merges a submitted form with whatever another page has saved meanwhile. Only edited fields are saved, and a field
 * that both pages changed is a conflict, which the host is asked about.
 *
 * @param seen the competition as the form showed it
 */
public record FormEdit(Competition seen, Consumer<Message> conflicts) {
    /** Returns the value to save for a field: the typed value if the field was edited, or else the current value. */
    public <T> T pick(Message field, T shown, T typed, T now, Function<T, Message> words) {
        if (typed.equals(shown)) {
            return now;
        }
        if (!now.equals(shown) && !now.equals(typed)) {
            conflicts.accept(Message.of("league.conflict", field, words.apply(now), words.apply(typed)));
        }
        return typed;
    }

    public String pick(Message field, String shown, String typed, String now) {
        return pick(field, shown, typed, now, text -> Message.plain(text.isEmpty() ? "–" : text));
    }

    /** Refuses the form if an earlier session was inserted meanwhile, so that its number means another session. */
    public void refuseIfRenumbered(int session, Competition now) {
        Optional<LocalDate> date = seen.date(session);
        if (date.isEmpty() || date.equals(now.date(session))) {
            return;
        }
        for (int later = session + 1; later <= now.lastSession(); later++) {
            if (date.equals(now.date(later)) && !date.equals(seen.date(later))) {
                throw Problem.staleForm();
            }
        }
    }

    public Optional<LocalDate> pickDate(int session, Optional<LocalDate> typed, Competition now) {
        Function<Optional<LocalDate>, Message> words =
                day -> Message.plain(day.map(LocalDate::toString).orElse("–"));
        return pick(Message.of("games.date"), seen.date(session), typed, now.date(session), words);
    }

    /** Reports a conflict for each edited setting that another page has changed too. */
    public void compare(Settings edited, Settings before, Settings now) {
        MoneyFormat amounts = MoneyFormat.of(seen);
        for (Setting setting : edited.given().keySet()) {
            Function<String, Message> words = value -> SettingText.inWords(setting, value, amounts);
            pick(SettingText.label(setting), before.text(setting), edited.text(setting), now.text(setting), words);
        }
    }
}
