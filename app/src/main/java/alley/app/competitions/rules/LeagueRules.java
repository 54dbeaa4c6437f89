package alley.app.competitions.rules;

import alley.bowling.Rules;
import alley.competition.figures.Averaging;
import alley.competition.league.League;
import alley.competition.league.Letterhead;

/** A league's rules, from their text and back. */
final class LeagueRules {

    private LeagueRules() {}

    static League read(Settings text, Rules ruleSet) {

        return new League(
                ruleSet,
                text.whole(Setting.GAMES),
                text.whole(Setting.TEAM_SIZE),
                text.whole(Setting.LEGAL_LINEUP),
                new Averaging(
                        text.whole(Setting.ESTABLISHED_AFTER),
                        text.is(Setting.UNTIL_THEN, "blend"),
                        text.wholeIfSet(Setting.DROP_LIMIT)),
                CommonRules.handicap(text),
                new League.TeamHandicap(
                        Settings.constant(League.Method.class, text.text(Setting.TEAM_METHOD)),
                        text.wholeIfSet(Setting.TEAM_PERCENT),
                        text.wholeIfSet(Setting.TEAM_BASE)),
                new League.Missing(
                        text.whole(Setting.ABSENT_PENALTY),
                        text.whole(Setting.VACANCY),
                        text.whole(Setting.EARN_WITHIN),
                        text.wholeIfSet(Setting.VACANCY_AVERAGE)),
                new League.Points(
                        text.points(Setting.GAME_POINTS),
                        text.points(Setting.SERIES_POINTS),
                        text.points(Setting.OWN_AVERAGE_POINTS),
                        text.points(Setting.MATCH_POINTS),
                        text.points(Setting.SERIES_MATCH_POINTS)),
                text.weeks(Setting.SPLIT_AFTER),
                text.weeks(Setting.POSITION_ROUNDS),
                text.weeks(Setting.ROLL_OFF),
                CommonRules.highs(text),
                new Letterhead(
                        text.text(Setting.CENTRE),
                        text.text(Setting.TIME).replaceFirst("^(.):", "0$1:"),
                        text.text(Setting.CERTIFICATION),
                        text.text(Setting.OFFICERS),
                        text.text(Setting.NOTICES),
                        text.text(Setting.MESSAGE)),
                SideRules.read(text),
                CommonRules.fees(text, "USD", 0));
    }

    static Settings write(League league) {
        Letterhead head = league.letterhead();
        return CommonRules.write(league.highs())
                .with(CommonRules.write(league.handicap()))
                .with(CommonRules.writeForSeason(league.fees()))
                .with(Setting.GAMES, league.games())
                .with(Setting.TEAM_SIZE, league.teamSize())
                .with(Setting.LEGAL_LINEUP, league.legalLineUp())
                .with(Setting.ESTABLISHED_AFTER, league.averaging().establishedAfter())
                .with(Setting.UNTIL_THEN, league.averaging().blend() ? "blend" : "entering")
                .with(Setting.DROP_LIMIT, league.averaging().dropLimit())
                .with(Setting.TEAM_METHOD, league.teamHandicap().method())
                .with(Setting.TEAM_PERCENT, league.teamHandicap().percent())
                .with(Setting.TEAM_BASE, league.teamHandicap().base())
                .with(Setting.ABSENT_PENALTY, league.missing().absentPenalty())
                .with(Setting.VACANCY, league.missing().vacancy())
                .with(Setting.VACANCY_AVERAGE, league.missing().vacancyAverage())
                .with(Setting.EARN_WITHIN, league.missing().earnWithin())
                .with(Setting.GAME_POINTS, league.points().game())
                .with(Setting.SERIES_POINTS, league.points().series())
                .with(Setting.OWN_AVERAGE_POINTS, league.points().ownAverage())
                .with(Setting.MATCH_POINTS, league.points().match())
                .with(Setting.SERIES_MATCH_POINTS, league.points().seriesMatch())
                .with(Setting.SPLIT_AFTER, league.splitAfter())
                .with(Setting.POSITION_ROUNDS, league.positionRounds())
                .with(Setting.ROLL_OFF, league.rollOffs())
                .with(Setting.CENTRE, head.centre())
                .with(Setting.TIME, head.time())
                .with(Setting.CERTIFICATION, head.certification())
                .with(Setting.OFFICERS, head.officers())
                .with(Setting.NOTICES, head.notices())
                .with(Setting.MESSAGE, head.message());
    }
}
