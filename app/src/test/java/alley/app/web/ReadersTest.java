package alley.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import alley.app.web.http.PageCache;
import alley.app.web.site.Site;
import java.net.http.HttpResponse;
import java.util.Collections;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Pages that many people read are shared, and are never behind. */
@Tag("slow")
class ReadersTest extends Served {
    private String read(String path) {
        return call("GET", path, "", as("")).body();
    }

    @Test
    void aSharedPageShowsEachChangeAtOnce() {
        assertThat(read("/bowlers")).doesNotContain("Kim");
        roll(Collections.nCopies(24, "X").toArray(String[]::new));
        assertThat(read("/bowlers")).contains("Kim", "300.00");
        call("PUT", match + "/players/0/frames/1", "{'marks':'--','version':24}");
        assertThat(read("/bowlers")).contains("270.00");
        call("POST", "/desk/bowlers/1/rename", "name=Kimberly");
        assertThat(read("/bowlers")).contains("Kimberly");
        assertThat(read("/bowlers?lang=ko")).contains("lang=\"ko\"");
        call("POST", "/desk/games/1/delete", "");
        assertThat(read("/bowlers")).doesNotContain("Kimberly", "/desk/games");
    }

    @Test
    void theListOfBowlersIsPagedAndCanBeSearched() {
        IntStream.rangeClosed(101, 160)
                .forEach(n -> call("POST", "/desk/games", "name=Bowler+" + n + "&rules=tenpin&game=" + n));
        assertThat(read("/bowlers")).contains("Bowler 150", "page=2").doesNotContain("Bowler 151");
        assertThat(call("GET", "/bowlers?find=bowler", "page=2", as("")).body()).contains("Bowler 101");
        assertThat(read("/bowlers?page=2")).contains("Bowler 151", "160.00").doesNotContain("Bowler 150", "page=3");
        assertThat(read("/bowlers?find=ER+15")).contains("Bowler 159").doesNotContain("Bowler 149");
    }

    @Test
    void whileThePoolIsFullBallsGoOnAndFurtherPagesAreToldToTryAgain() throws InterruptedException {
        Site site = server.server().site();
        CountDownLatch release = new CountDownLatch(1);
        AtomicInteger drawn = new AtomicInteger();
        server.server().route("/slow/{page}", site.resultCache().share(ctx -> 1, ctx -> {
            release.await();
            ctx.result("page " + ctx.pathParam("page") + " " + drawn.incrementAndGet());
        }));
        ExecutorService phones = Executors.newCachedThreadPool();
        BlockingQueue<HttpResponse<String>> answers = new LinkedBlockingQueue<>();
        IntStream.rangeClosed(0, PageCache.MAX_WAITING)
                .forEach(page -> phones.execute(() -> answers.add(call("GET", "/slow/" + page, "", as("")))));
        HttpResponse<String> busy = answers.take();
        assertThat(busy.statusCode()).isEqualTo(503);
        assertThat(busy.headers().firstValue("Retry-After"))
                .isPresent()
                .isEqualTo(busy.headers().firstValue("Refresh"));
        assertThat(strike().statusCode()).isEqualTo(200);
        assertThat(call("GET", "/bowlers", "", as("")).statusCode()).isEqualTo(200);
        release.countDown();
        for (int page = 0; page < PageCache.MAX_WAITING; page++) {
            HttpResponse<String> answer = answers.take();
            assertThat(read(answer.uri().getPath())).isEqualTo(answer.body()).startsWith("page ");
        }
        assertThat(drawn).hasValue(PageCache.MAX_WAITING);
        phones.shutdown();
    }
}
