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
 * What the host changed in a form, which another page may have overtaken. Only the edited fields are saved, and a field that both
 * pages changed is a conflict, which the host is asked about.
 *
 * @param seen the competition as the form showed it
 * @param conflicts is told of each conflict
 */
public record FormEdit(Competition seen, Consumer<Message> conflicts) {
    /** The value to save for one field: the typed one if the field was edited, and otherwise the one that it has now. */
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

    /** A forgotten night may have been put in before the form's night, whose number then means another. */
    public void refuseIfRenumbered(int session, Competition now) {
        Optional<LocalDate> date = seen.date(session);
        for (int later = session + 1;
                date.isPresent() && !date.equals(now.date(session)) && later <= now.lastSession();
                later++) {
            if (date.equals(now.date(later)) && !date.equals(seen.date(later))) {
                throw Problem.staleForm();
            }
        }
    }

    public Optional<LocalDate> pickDate(int session, Optional<LocalDate> typed, Competition now) {
        return pick(
                Message.of("games.date"),
                seen.date(session),
                typed,
                now.date(session),
                day -> Message.plain(day.map(LocalDate::toString).orElse("–")));
    }

    /** Notes which of some edited rules another page has changed too. */
    public void compare(Settings edited, Settings before, Settings now) {
        MoneyFormat amounts = MoneyFormat.of(seen);
        for (Setting setting : edited.given().keySet()) {
            pick(
                    SettingText.label(setting),
                    before.text(setting),
                    edited.text(setting),
                    now.text(setting),
                    value -> SettingText.inWords(setting, value, amounts));
        }
    }
}
