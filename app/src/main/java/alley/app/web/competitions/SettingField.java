package alley.app.web.competitions;

import alley.app.competitions.rules.Setting;
import alley.app.competitions.rules.Settings;
import io.javalin.http.Context;

/** One rule in a form. */
public record SettingField(Setting setting, String value) {
    static SettingField of(Setting setting, Settings settings) {
        return new SettingField(setting, settings.text(setting));
    }

    /** The rules that a form has fields for. */
    static Settings read(Context ctx) {
        Settings settings = Settings.NONE;
        for (Setting setting : Setting.values()) {
            String typed = ctx.formParam(setting.key());
            settings = typed == null || setting == Setting.KIND
                    ? settings
                    : settings.with(setting, setting.readField(typed));
        }
        return settings;
    }

    public boolean isNumber() {
        return setting.type() == Setting.Type.WHOLE || setting.type() == Setting.Type.POINTS;
    }

    public String step() {
        return setting.type() == Setting.Type.POINTS ? "0.5" : "1";
    }
}
