package alley.app.web.site;

import io.nayuki.qrcodegen.QrCode;

/** Draws QR codes. */
public final class QrCodes {
    private static final int MARGIN = 4;

    private QrCodes() {}

    /** A QR code's dark squares as an SVG path, within a square of the given size. */
    public record QrSvg(int size, String path) {}

    public static QrSvg drawing(String text) {
        QrCode code = QrCode.encodeText(text, QrCode.Ecc.MEDIUM);
        StringBuilder path = new StringBuilder();
        for (int y = 0; y < code.size; y++) {
            for (int x = 0; x < code.size; x++) {
                if (code.getModule(x, y)) {
                    path.append("M" + (x + MARGIN) + " " + (y + MARGIN) + "h1v1h-1z");
                }
            }
        }
        return new QrSvg(code.size + 2 * MARGIN, path.toString());
    }

    /** Draws a QR code as text, two rows to a line. The light squares are inked, as most terminals are dark. */
    public static String text(String text) {
        QrCode code = QrCode.encodeText(text, QrCode.Ecc.LOW);
        StringBuilder lines = new StringBuilder();
        for (int y = -MARGIN; y < code.size + MARGIN; y += 2) {
            for (int x = -MARGIN; x < code.size + MARGIN; x++) {
                lines.append("█▀▄ ".charAt((code.getModule(x, y) ? 2 : 0) + (code.getModule(x, y + 1) ? 1 : 0)));
            }
            lines.append('\n');
        }
        return lines.toString();
    }
}
