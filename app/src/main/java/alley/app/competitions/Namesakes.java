package alley.app.competitions;

import alley.app.competitions.log.CompetitionLog;
import alley.app.games.StoredGames;
import alley.app.store.Sql;
import alley.app.text.ErrorCode;
import alley.app.text.Message;
import alley.app.text.Problem;
import alley.bowling.Bowler;
import alley.competition.core.Competition;
import alley.competition.log.ChangeLog;
import alley.competition.roster.BowlerId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the new members whose names Alley knows from elsewhere, and who may be other people. */
record Namesakes(Sql sql, CompetitionLog logs, NamesakeAnswers samePeople) {
    List<NamesakeAnswers.Namesake> joiningIn(CompetitionDraft draft) {
        List<NamesakeAnswers.Namesake> questions = new ArrayList<>();
        if (samePeople.mode() == NamesakeAnswers.Mode.BY_NAME) {
            return questions;
        }
        draft.names().knownElsewhere().forEach((joining, known) -> {
            if (draft.competition().member(joining).isPresent()) {
                knownFrom(known)
                        .ifPresent(where -> questions.add(new NamesakeAnswers.Namesake(
                                known.name(), where, samePeople.isDifferent(known.name()))));
            }
        });
        return questions;
    }

    /** It is empty for a name that was once typed and has nothing to it. */
    private Optional<Message> knownFrom(Bowler bowler) {
        for (long id : logs.ids(sql)) {
            Optional<Competition> other = logs.readable(sql, id).map(ChangeLog::competition);
            if (other.flatMap(each -> each.member(new BowlerId(bowler.id()))).isPresent()) {
                return Optional.of(Message.of("league.known-from", other.get().name()));
            }
        }
        long games = sql.number("SELECT count(*) FROM counted_game g WHERE " + StoredGames.OF_BOWLER, bowler.id());
        return games == 0 ? Optional.empty() : Optional.of(Message.of("league.known-by-games", games));
    }

    /** A page's dialog offers a tick box for each line, whose value is the text before the tab. */
    static Problem question(List<NamesakeAnswers.Namesake> questions) {
        return new Problem(
                ErrorCode.SAME_PEOPLE,
                "league.same-people",
                Message.lines(questions.stream()
                        .map(each -> Message.of("league.namesake", each.name(), each.label()))
                        .toList()));
    }
}
