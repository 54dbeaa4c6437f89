package alley.app.web.http;

import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The sections of the main menu. */
public enum MenuSection {
    LANES("/", "web.lanes", ""),
    BOWLERS("/bowlers", "bowlers.title", "bowlers|games|import"),
    COMPETITIONS("/leagues", "league.title", "leagues"),
    WINGS("/wings", "wings.title", "wings");

    private final String path;
    private final String label;
    private final Pattern pages;

    MenuSection(String path, String label, String folders) {
        this.path = path;
        this.label = label;
        this.pages = Pattern.compile("(/desk)?/(" + folders + ")(/.*)?");
    }

    static MenuSection of(String page) {
        return Stream.of(values())
                .filter(section -> section.pages.matcher(page).matches())
                .findFirst()
                .orElse(LANES);
    }

    public String path() {
        return path;
    }

    /** Returns the menu label. For the host, the lanes section is called the Desk. */
    public String label(Page page) {
        return page.t(this == LANES && page.host() ? "desk.title" : label);
    }
}
