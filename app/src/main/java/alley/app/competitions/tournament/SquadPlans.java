package alley.app.competitions.tournament;

import alley.app.competitions.log.Values;
import alley.app.competitions.rules.SessionPlans;
import alley.app.text.Message;
import alley.competition.Competition;
import alley.competition.Sitting;
import alley.competition.tournament.Squad;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Names and stores a tournament's squads. */
public final class SquadPlans implements SessionPlans {
    public static Message title(Squad squad) {
        Message title = Message.plain(squad.event());
        if (!squad.name().isEmpty() || squad.match() > 0) {
            title = Message.of(
                    "league.title-of",
                    title,
                    squad.match() > 0 ? Message.of("tournament.match", squad.match()) : squad.name());
        }
        return squad.isRollOff() ? Message.of("league.title-of", title, Message.of("tournament.roll-off")) : title;
    }

    @Override
    public Message label(Competition competition, int week) {
        return Squad.in(competition, week).map(SquadPlans::title).orElse(SessionPlans.super.label(competition, week));
    }

    /** A squad that was removed leaves a gap in the numbers, which gets no button. */
    @Override
    public Optional<Message> buttonLabel(Competition competition, int week) {
        boolean isGap = week <= competition.lastWeek() && competition.week(week).isEmpty();
        return isGap ? Optional.empty() : Optional.of(label(competition, week));
    }

    @Override
    public Optional<Message> periodLabel(Competition competition, int week) {
        return Optional.empty();
    }

    /** A tournament is followed live, before anything is published. */
    @Override
    public int lastPublic(Competition competition) {
        return Competition.MOST_WEEKS;
    }

    @Override
    public Optional<Message> describe(Sitting changed) {
        if (!(changed.plan() instanceof Squad squad)) {
            return Optional.empty();
        }
        if (squad.moves().game() > 1) {
            return Optional.of(Message.of("tournament.moved", squad.moves().game()));
        }
        return Optional.of(Message.of(squad.seeds().field().isEmpty() ? "tournament.squad-set" : "tournament.seated"));
    }

    @Override
    public void write(Sitting.Plan plan, ObjectNode stored) {
        if (plan instanceof Squad squad) {
            stored.putObject("squad")
                    .put("event", squad.event())
                    .put("name", squad.name())
                    .put("match", squad.match())
                    .put("rollOff", squad.isRollOff())
                    .putPOJO("field", Values.ids(squad.seeds().field()))
                    .putPOJO("due", Values.ids(squad.seeds().due()))
                    .put("move", squad.moves().right())
                    .put("game", squad.moves().game());
        }
    }

    @Override
    public Optional<Sitting.Plan> read(JsonNode stored) {
        JsonNode squad = stored.get("squad");
        if (squad == null) {
            return Optional.empty();
        }
        return Optional.of(new Squad(
                squad.get("event").asString(),
                squad.get("name").asString(),
                squad.get("match").asInt(),
                squad.get("rollOff").asBoolean(),
                new Squad.Seeds(Values.bowlers(squad.get("field")), Values.bowlers(squad.get("due"))),
                new Squad.Moves(squad.get("move").asInt(), squad.get("game").asInt())));
    }
}
