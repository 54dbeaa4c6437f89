package alley.app.sheets.layouts;

import alley.app.sheets.Cells;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a column of a sheet of games can mean, with the headings that say so. The earlier heading of two wins. */
public enum Column {
    NAME(
            "bowler",
            "bowlername",
            "player",
            "playername",
            "name",
            "fullname",
            "member",
            "who",
            "이름",
            "성명",
            "선수",
            "선수명",
            "볼러",
            "회원",
            "회원명",
            "참가자",
            "닉네임"),
    FIRST_NAME("firstname", "givenname"),
    LAST_NAME("lastname", "surname", "familyname"),
    MEMBER("(bowler|player|member|usbc)(id|no|number)", "회원번호"),
    TEAM("team", "teamname", "팀", "팀명", "팀이름"),
    GAME_TYPE("gametype"),
    DATE(
            "date",
            "(game|match|bowling|league|play)date|date(bowled|played|time)|playedon|played|timestamp|when",
            "(경기|게임|모임)?(날짜|일자|일시)|경기일|날자",
            "day"),
    CENTRE("place", "location|venue|house|(bowling)?(cent(er|re)|alley)", "장소|볼링장|센터"),
    LANE("lanes?(no|number)?|레인(번호)?"),
    BALL_USED("ball|ballused|ballname|bowlingball|볼|공|사용볼|볼링공"),
    PATTERN("(oil)?patterns?|oil|laneconditions?|(오일|레인|정비)?패턴|오일"),
    KIND("kind|종류", "type"),
    NOTE("notes?", "comments?|memo|remarks?|메모|비고"),
    UID("uid"),
    REVISION("revision"),
    /** Whether a game was practice. */
    PRACTICE("practice"),
    /** The league that a game was in. */
    LEAGUE("league"),
    RULES("rules", "ruleset"),
    TOTAL(
            "scratch(score|total|pins|series)?",
            "(game|final)?score",
            "점수|스코어",
            "total(score|pins)?|final|pins|pinfall|series(total)?",
            "총점|합계|총득점"),
    HANDICAP("handicap|hdcp|hcp|hdc|handi|.*핸디.*"),
    NUMBER("game(num|no|number|nr)", "게임번호", "game|게임"),
    GAMES_BOWLED("games(played|bowled)?|gms|게임수"),
    MARKS("marks|notation|마크|scoresheet|scorecard"),
    /** A heading that may stand over marks, or over something else. */
    PERHAPS_MARKS("frames|rolls|throws|line|balls|shots|result|프레임|투구|기록"),
    THROWN_BY("thrownby"),
    RUNNING_TOTALS("framescores"),
    PIN_MODE("ispinmode"),
    GAME(
            "(?:game|gm|g|score|게임)([0-9]+)(?:score|scratch)?",
            "제?([0-9]+)(?:게임|경기|차|g|game|(?:st|nd|rd|th)(?:game)?)(?:점수)?"),
    FRAME(Column.OF_FRAME),
    RUNNING_TOTAL(Column.OF_FRAME + "(?:score|total|점수|누계)"),
    BALL(Column.OF_BALL, "([0-9]+)[^\\p{L}\\p{N}]+([1-3])"),
    LEAVE(Column.OF_BALL + "(?:pins|leave|left|standing|남은핀)"),
    THROWER(Column.OF_BALL + "bowler"),
    SPLIT(Column.OF_BALL + "split"),
    /** A ball counted through the whole game. */
    ROLL("(?:ball|roll|throw|shot|[brt])([0-9]+)", "([0-9]+)구"),
    /** A frame if there are ten such, and otherwise a game. */
    BARE_NUMBER("([0-9]{1,2})");

    private static final Pattern WITH_HANDICAP = Pattern.compile("(?i)\\S *\\([^)]{0,20}(handicap|hdcp|hcp|핸디)");
    private static final String OF_FRAME =
            "(?=(?:frame|fr|f|프레임)[0-9]|[0-9]+(?:프레임|f))(?:frame|fr|f|프레임)?([0-9]+)(?:프레임|frame|f)?";
    private static final String OF_BALL =
            OF_FRAME + "(?:ball|roll|throw|shot|[brt]|[^\\p{L}\\p{N}]+|(?<![0-9]))([1-3])구?";

    @SuppressWarnings("ImmutableEnumChecker") // Made by toList.
    private final List<Pattern> headings;

    /** One column's meaning. The frame is also a game's or a roll's number, and it and the ball are 0 where they don't apply. */
    record Meaning(Column column, int frame, int ball) {}

    record Found(Meaning meaning, int rank) {}

    Column(String... headings) {
        this.headings = Stream.of(headings).map(Pattern::compile).toList();
    }

    static Optional<Found> of(String cell) {
        String heading = Cells.heading(cell);
        // Score (handicap) is not what was bowled.
        return WITH_HANDICAP.matcher(cell).find()
                ? Optional.empty()
                : Stream.of(values())
                        .flatMap(column -> column.find(heading).stream())
                        .findFirst();
    }

    /** Whether it only adds to a game, and so says little of whether a row is a header. */
    boolean isAside() {
        return EnumSet.of(LANE, BALL_USED, PATTERN, KIND, NOTE, UID, REVISION, PRACTICE, LEAGUE)
                .contains(this);
    }

    public boolean isNamedBy(String cell) {
        return find(Cells.heading(cell)).isPresent();
    }

    /** The number of the game that a heading such as game2 or 2게임 names, or 0. */
    public static int gameNumber(String cell) {
        return GAME.find(Cells.heading(cell))
                .map(found -> found.meaning().frame())
                .orElse(0);
    }

    private Optional<Found> find(String heading) {
        for (int rank = 0; rank < headings.size(); rank++) {
            Matcher match = headings.get(rank).matcher(heading);
            if (match.matches() && !heading.matches(".*[0-9]{3}.*")) {
                boolean numbered = compareTo(GAME) >= 0;
                return Optional.of(new Found(
                        new Meaning(
                                this,
                                numbered ? Integer.parseInt(match.group(1)) : 0,
                                numbered && match.groupCount() > 1 ? Integer.parseInt(match.group(2)) : 0),
                        rank));
            }
        }
        return Optional.empty();
    }
}
