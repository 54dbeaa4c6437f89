package alley.bowling.notation;

/** Turns the characters that keyboards and word processors produce into the plain marks they resemble. */
final class MarkNormalizer {
    private static final int ASCII = 128;

    /** Each string is a plain mark followed by its look-alikes. ㅌ and ㄹ are the X and F keys in Hangul mode. */
    private static final String[] LOOK_ALIKES = {
        "Xx×✕✖✗✘╳ХхΧχⅩⅹㅌ", "Fㄹ", "-‐‑‒–—―−ーㅡ─_", "/⁄∕╱\\", "|¦│┃ǀㅣ", ",、;\t", " []【】\"“”'‘’"
    };

    private static final String[] CIRCLED = {"①②③④⑤⑥⑦⑧⑨", "❶❷❸❹❺❻❼❽❾", "➀➁➂➃➄➅➆➇➈"};

    // The next three tables replace java.text.Normalizer, which the browser build lacks. A test compares them with
    // NFKC. Each run has its first character, the ASCII character that it stands for, and its last character.
    private static final String[] RUNS = {"！!～", "₀0₉", "⁴4⁹", "ⒶAⓏ", "ⓐaⓩ", "①1⑨"};
    private static final String SPACES =
            "\u00A0\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A\u202F\u205F\u3000";
    private static final String OTHER_FORMS = """
            !︕﹗#﹟$﹩%﹪&﹠(⁽₍︵﹙)⁾₎︶﹚*﹡+⁺₊\uFB29﹢,︐﹐-﹣.․﹒0⁰⓪1¹2²3³:︓﹕;\u037E︔﹔<﹤=⁼₌﹦>﹥?︖﹖@﹫[﹇\\﹨]﹈_︳︴﹍﹎﹏`\u1FEF{︷﹛}︸﹜\
            AᴬBᴮℬCℂℭⅭDᴰⅅⅮEᴱℰFℱGᴳHᴴℋℌℍIᴵℐℑⅠJᴶKᴷ\u212ALᴸℒⅬMᴹℳⅯNᴺℕOᴼPᴾℙQℚRᴿℛℜℝTᵀUᵁVⅤⱽWᵂXⅩZℤℨ\
            aªᵃₐbᵇcᶜⅽdᵈⅆⅾeᵉₑℯⅇfᶠgᵍℊhʰₕℎiᵢⁱℹⅈⅰjʲⅉⱼkᵏₖlˡₗℓⅼmᵐₘⅿnⁿₙoºᵒₒℴpᵖₚrʳᵣsſˢₛtᵗₜuᵘᵤvᵛᵥⅴwʷxˣₓⅹyʸzᶻ""";

    /** Pairs of a spelled-out word and its mark. */
    private static final String[] SPELLED = {
        "strike", "X", "스트라이크", "X", "spare", "/", "스페어", "/", "gutter", "-", "거터", "-", "foul", "F", "파울", "F"
    };

    private static final char[] OF_ASCII = new char[ASCII];

    static {
        for (char glyph = 0; glyph < ASCII; glyph++) {
            OF_ASCII[glyph] = lookAlike(glyph);
        }
    }

    private MarkNormalizer() {}

    static String plain(String text) {
        return new String(plain(text.toCharArray(), 0, text.length()));
    }

    static char[] plain(char[] text, int start, int end) {
        char[] plain = new char[end - start];
        boolean maySpell = false;
        for (int at = start; at < end; at++) {
            char glyph = text[at];
            if (glyph >= ASCII) {
                return spelledOut(beyondAscii(text, start, end));
            }
            plain[at - start] = OF_ASCII[glyph];
            // Every English word in SPELLED has an e or a u, so other text can skip the search for words.
            maySpell |= glyph > '9' && ((glyph | ' ') == 'e' || (glyph | ' ') == 'u');
        }
        return maySpell ? spelledOut(new String(plain)) : plain;
    }

    private static String beyondAscii(char[] text, int start, int end) {
        StringBuilder plain = new StringBuilder(end - start);
        for (int at = start; at < end; at++) {
            char glyph = text[at];
            if (glyph < ASCII) {
                plain.append(OF_ASCII[glyph]);
            } else if (MarkCharacters.isHangul(glyph)) {
                plain.append(glyph);
            } else {
                appendRare(plain, glyph);
            }
        }
        return plain.toString();
    }

    private static void appendRare(StringBuilder plain, char glyph) {
        for (String digits : CIRCLED) {
            if (digits.indexOf(glyph) >= 0) {
                plain.append('S').append(digits.indexOf(glyph) + 1);
                return;
            }
        }
        char mark = lookAlike(glyph);
        char usual = mark != glyph ? mark : asciiForm(glyph);
        if (usual < ASCII) {
            plain.append(OF_ASCII[usual]);
        } else if (Character.getType(glyph) != Character.FORMAT) {
            plain.append(glyph);
        }
    }

    private static char lookAlike(char glyph) {
        for (String alike : LOOK_ALIKES) {
            if (alike.indexOf(glyph) >= 0) {
                return alike.charAt(0);
            }
        }
        return glyph;
    }

    /** Returns the ASCII form of a character, such as 7 for a full-width ７, or else the character unchanged. */
    static char asciiForm(char glyph) {
        for (String run : RUNS) {
            if (glyph >= run.charAt(0) && glyph <= run.charAt(2)) {
                return (char) (run.charAt(1) + glyph - run.charAt(0));
            }
        }
        for (int at = OTHER_FORMS.indexOf(glyph); at >= 0; at--) {
            if (OTHER_FORMS.charAt(at) < ASCII) {
                return OTHER_FORMS.charAt(at);
            }
        }
        return SPACES.indexOf(glyph) >= 0 ? ' ' : glyph;
    }

    private static char[] spelledOut(String plain) {
        StringBuilder marks = new StringBuilder(plain.length());
        int start = 0;
        for (int end = 0; end <= plain.length(); end++) {
            if (end == plain.length() || plain.charAt(end) == ' ' || plain.charAt(end) == ',') {
                String mark = markSpelled(plain, start, end);
                marks.append(mark).append(plain, mark.isEmpty() ? start : end, Math.min(end + 1, plain.length()));
                start = end + 1;
            }
        }
        return marks.toString().toCharArray();
    }

    private static String markSpelled(String plain, int start, int end) {
        for (int word = 0; word < SPELLED.length; word += 2) {
            if (SPELLED[word].length() == end - start && MarkCharacters.endsWith(plain, end, SPELLED[word])) {
                return SPELLED[word + 1];
            }
        }
        return "";
    }
}
