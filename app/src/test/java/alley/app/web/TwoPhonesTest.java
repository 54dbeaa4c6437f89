package alley.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpResponse;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** What the scorer's page is told when its ball may be one that another phone has entered. */
class TwoPhonesTest extends Served {
    private static final String AFTER_ANOTHER_PHONE = "&may-repeat=yes";

    private HttpResponse<String> tap(String ball, int version, String more) {
        return tap(ball, version, more, UUID.randomUUID().toString());
    }

    private HttpResponse<String> tap(String ball, int version, String more, String requestKey) {
        return call(
                "POST",
                "/score/" + series + "/" + id + "/changes",
                "action=ball&value=" + ball + "&version=" + version + more,
                "HX-Request",
                "true",
                "Idempotency-Key",
                requestKey);
    }

    private static String outcome(HttpResponse<String> answer) {
        return answer.headers().firstValue("Alley-Code").orElse("status " + answer.statusCode());
    }

    @Test
    void aBallLikeTheOneThatAnotherPhoneEnteredLastIsAskedAbout() {
        roll("X");
        assertThat(outcome(tap("X", 1, AFTER_ANOTHER_PHONE))).isEqualTo("same-ball");
        assertThat(version()).isEqualTo(1);
        assertThat(outcome(tap("X", 1, ""))).isEqualTo("status 200");
        assertThat(version()).isEqualTo(2);
    }

    @Test
    void aCountAndTheLeaveThatItMeansAreTheSameBall() {
        roll("8");
        assertThat(outcome(tap("L7-10", 1, AFTER_ANOTHER_PHONE))).isEqualTo("same-ball");
    }

    @Test
    void aDifferentBallIsRecordedWithNoQuestion() {
        roll("-");
        assertThat(outcome(tap("F", 1, AFTER_ANOTHER_PHONE))).isEqualTo("status 200");
        assertThat(outcome(tap("3", 2, AFTER_ANOTHER_PHONE))).isEqualTo("status 200");
        assertThat(outcome(tap("%2F", 3, AFTER_ANOTHER_PHONE))).isEqualTo("status 200");
    }

    @Test
    void tapsThatAnotherPhoneHasAlreadyEnteredCountOnceAndTheRestFollow() {
        roll("7", "/", "X");
        assertThat(outcome(tap("7", 0, ""))).isEqualTo("already-entered");
        assertThat(outcome(tap("%2F", 1, ""))).isEqualTo("already-entered");
        assertThat(outcome(tap("X", 2, ""))).isEqualTo("already-entered");
        assertThat(outcome(tap("5", 3, ""))).isEqualTo("status 200");
        assertThat(version()).isEqualTo(4);
    }

    @Test
    void aLateTapThatDiffersOrWhoseTwinWasUndoneIsRefused() {
        roll("7");
        assertThat(outcome(tap("6", 0, ""))).isEqualTo("stale-version");
        call("POST", match + "/undo", "{'version':1}");
        assertThat(outcome(tap("7", 0, ""))).isEqualTo("stale-version");
        assertThat(outcome(tap("7", 9, ""))).isEqualTo("stale-version");
    }

    @Test
    void aPhonesOwnTapThatIsSentAgainIsNotTakenForAnothers() {
        tap("3", 0, AFTER_ANOTHER_PHONE, "one");
        assertThat(outcome(tap("3", 0, AFTER_ANOTHER_PHONE, "one"))).isEqualTo("status 200");
        assertThat(version()).isEqualTo(1);
    }
}
