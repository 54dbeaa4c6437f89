package alley.app.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import alley.app.text.ErrorCode;
import alley.app.text.Problem;
import alley.bowling.Refusal;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import jakarta.servlet.ServletException;
import java.io.IOException;
import java.util.concurrent.ThreadLocalRandom;
import tools.jackson.databind.json.JsonMapper;

/** Answers a failed request with a problem document for the API, plain text for htmx, or else an error page. */
public record ErrorResponses(PageRenderer pages) {
    private static volatile String lastLogged = "";

    /** A problem document as defined by RFC 9457. */
    record ProblemDocument(String type, String title, int status, String detail, String code) {}

    public void answer(Exception failure, Context ctx) {
        RuntimeException cause = cause(failure);
        int status = status(cause);
        boolean isBusy = cause instanceof Problem problem && problem.code() == ErrorCode.BUSY;
        if (status >= 500 && !isBusy) {
            log(cause);
        }
        ctx.status(status);
        if (status == 401) {
            ctx.header("WWW-Authenticate", "Bearer");
        } else if (status == 405 && failure instanceof HttpResponseException http) {
            ctx.header("Allow", String.join(", ", http.getDetails().values()));
        } else if (isBusy) {
            // A random delay keeps clients that were refused together from all retrying together.
            String seconds = String.valueOf(ThreadLocalRandom.current().nextInt(2, 6));
            ctx.header("Retry-After", seconds).header("Refresh", seconds);
        } else if (status == 429 || status == 503) {
            ctx.header("Retry-After", status == 429 ? "60" : "5");
        }
        Page page = pages.of(ctx);
        String detail = cause instanceof Problem problem && !ctx.path().startsWith("/api/")
                ? page.say(problem.message())
                : page.language().explain(cause);
        if (ctx.path().startsWith("/api/")) {
            String title = HttpStatus.forStatus(status).getMessage();
            ProblemDocument document = new ProblemDocument("about:blank", title, status, detail, Problem.codeOf(cause));
            ctx.contentType("application/problem+json")
                    .result(JsonMapper.shared().writeValueAsBytes(document));
        } else if (ctx.header("HX-Request") != null) {
            ctx.header("Alley-Code", Problem.codeOf(cause))
                    .contentType("text/plain;charset=utf-8")
                    .result(detail.getBytes(UTF_8));
        } else {
            pages.show(ctx, "error.jte", detail);
        }
    }

    public static RuntimeException cause(Exception failure) {
        if (failure instanceof HttpResponseException http) {
            return switch (http.getStatus()) {
                case 404 -> Problem.notFound();
                case 405 -> new Problem(ErrorCode.WRONG_METHOD, "web.wrong-method");
                case 413 -> new Problem(ErrorCode.TOO_LARGE, "web.too-large", JsonBody.LARGEST / 1024);
                default -> new Problem(ErrorCode.BAD_REQUEST, "web.bad-request");
            };
        }
        // Jetty wraps the exceptions of an upload, so a full disk may be anywhere in the chain of causes.
        for (Throwable inner = failure; inner != null; inner = inner.getCause()) {
            if (inner instanceof IOException io && Problem.isDiskFull(io)) {
                return new Problem(ErrorCode.DISK_FULL, "web.disk-full");
            }
        }
        if (failure instanceof IOException || failure instanceof ServletException) {
            return new Problem(ErrorCode.BAD_REQUEST, "web.bad-request");
        }
        return failure instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(failure);
    }

    private static int status(RuntimeException cause) {
        if (cause instanceof Problem problem) {
            return problem.code().httpStatus();
        }
        return cause instanceof Refusal ? 422 : 500;
    }

    /** Logs a failure unless it repeats the previous one. The request is left out, so that no key reaches the log. */
    public static void log(Throwable failure) {
        if (!failure.toString().equals(lastLogged)) {
            lastLogged = failure.toString();
            org.slf4j.LoggerFactory.getLogger("alley")
                    .error(failure.getMessage(), failure instanceof Problem ? null : failure);
        }
    }
}
