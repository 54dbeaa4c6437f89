package alley.app.web.competitions;

import alley.app.competitions.Opened;
import alley.app.text.Message;
import alley.competition.Competition;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The question "from which week?", with the week that is chosen. It has no weeks where there is nothing to ask. */
public record FromWeek(Message question, List<Choice> weeks, int chosen) {
    public record Choice(int week, Message label) {}

    public static FromWeek of(Opened opened, int chosen) {

        int published = opened.competition().published();
        int last = Math.min(Competition.MOST_WEEKS, Math.max(chosen, Math.max(published, opened.lastWeek()) + 1));
        List<Choice> weeks = new ArrayList<>();
        for (int week = 1; week <= last; week++) {
            Optional<Message> label = opened.labels().period(week);
            if (label.isPresent()) {
                weeks.add(new Choice(
                        week, week <= published ? Message.of("league.week-published", label.get()) : label.get()));
            }
        }
        return new FromWeek(
                Message.of("league.from-which", opened.labels().unit()),
                weeks,
                opened.competition().format().holdsFrom(chosen));
    }
}
