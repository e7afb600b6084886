package dev.krait.judge.core.explain;

import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.Folders;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * An image of a failing test.
 *
 * @param name as the format has it, such as "teamimage.svg" or "judgeimage-02.png"
 */
public record Picture(String name, Content content) {
    static final Pattern NAME = Pattern.compile("(?:team|judge)image(?:-[^/]*)?\\.(?:svg|png|jpe?g)");

    private static final Map<String, String> TYPES = Map.of(
            "png",
            "image/png",
            "jpg",
            "image/jpeg",
            "jpeg",
            "image/jpeg",
            "gif",
            "image/gif",
            "webp",
            "image/webp",
            "svg",
            "image/svg+xml");

    /** The one to show a contestant. */
    public static Optional<Picture> forTeam(List<Picture> pictures) {
        return preferred(pictures, "teamimage");
    }

    /** The one to show a judge. */
    public static Optional<Picture> forJudges(List<Picture> pictures) {
        return preferred(pictures, "judgeimage").or(() -> forTeam(pictures));
    }

    /** The format asks for the one with no id, or else the last. As "." sorts after "-", either is the last by name. */
    private static Optional<Picture> preferred(List<Picture> pictures, String stem) {
        return pictures.stream()
                .filter(picture -> picture.name.startsWith(stem))
                .max(Comparator.comparing(Picture::name));
    }

    public String mediaType() {
        return mediaTypeOf(name).orElseThrow();
    }

    /** Of any file that is named as an image which browsers show. */
    public static Optional<String> mediaTypeOf(String file) {
        return Optional.ofNullable(TYPES.get(Folders.extension(file).toLowerCase(Locale.ROOT)));
    }
}
