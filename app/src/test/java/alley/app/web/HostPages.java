package alley.app.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URLEncoder;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jsoup.Connection;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.FormElement;

/** Fills in and sends the forms of the host's pages as a browser would, without one. */
record HostPages(TestServer server) {
    Document open(String path) {
        return Jsoup.parse(server.call("GET", path, "").body());
    }

    String asVisitor(String path) {
        return server.call("GET", path, "", Served.as("")).body();
    }

    /** Types in the field of this name. Of several, the first is 0. */
    static Element type(Element form, String name, int row, String text) {
        form.select("[name='" + name + "']").get(row).val(text);
        return form;
    }

    /** Sends a form, with the headers of the questions that the host has said yes to. */
    HttpResponse<String> send(Element form, String... agreed) {
        List<String> fields = new ArrayList<>();
        for (Connection.KeyVal field : ((FormElement) form).formData()) {
            fields.add(URLEncoder.encode(field.key(), UTF_8) + "=" + URLEncoder.encode(field.value(), UTF_8));
        }
        return post(form.attr("hx-post"), String.join("&", fields), agreed);
    }

    HttpResponse<String> post(String path, String fields, String... agreed) {
        List<String> headers = new ArrayList<>(List.of("HX-Request", "true"));
        Stream.of(agreed).forEach(header -> headers.addAll(List.of(header, "yes")));
        return server.call("POST", path, fields, headers.toArray(String[]::new));
    }

    void save(Element form, String... agreed) {
        HttpResponse<String> answer = send(form, agreed);
        assertThat(answer.statusCode()).as(answer.body()).isLessThan(400);
    }
}
