package dev.krait.judge.server.statement;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.files.Folders;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Turns the addresses in a statement into those of the problem's page, and offers the files that they name. */
final class References {
    /** Prefixes every id in a statement, so that none clashes with an id of the page. */
    static final String ID_PREFIX = "in-statement-";

    private static final Pattern OUTSIDE = Pattern.compile("(?s)([a-zA-Z][a-zA-Z0-9+.-]*+:|[/\\\\]).*");
    private static final Pattern WEB = Pattern.compile("(?is)(https?://|mailto:).*");
    private static final Pattern EMBEDDED = Pattern.compile("data:image/(png|jpeg|gif|webp);base64,[\\w+/=\\s]*+");
    private static final List<String> PICTURE_ENDINGS =
            List.of("", ".svg", ".png", ".jpg", ".jpeg", ".PNG", ".JPG", ".pdf");

    private final Path statement;
    private final Downloads downloads;
    private final Optional<Converters> converters;
    private final Map<String, Optional<String>> pictures = new HashMap<>();

    /** With converters, a picture in PDF becomes one that browsers can show. */
    References(Path statement, Downloads downloads, Optional<Converters> converters) {
        this.converters = converters;
        this.statement = statement;
        this.downloads = downloads;
    }

    Optional<String> link(String address) {
        if (address.startsWith("#")) {
            return Optional.of("#" + ID_PREFIX + address.substring(1));
        }
        return WEB.matcher(address).matches()
                ? Optional.of(address)
                : file(address.replaceFirst("[#?].*", ""), List.of(""))
                        .map(downloads::offer)
                        .map(Statement::address);
    }

    Optional<String> picture(String address) {
        return EMBEDDED.matcher(address).matches()
                ? Optional.of(address)
                : pictures.computeIfAbsent(
                        address,
                        any -> file(address, PICTURE_ENDINGS)
                                .map(this::offerPicture)
                                .map(Statement::address));
    }

    private String offerPicture(Path file) {
        return converters
                .filter(any -> Folders.extension(Folders.name(file)).equalsIgnoreCase("pdf"))
                .flatMap(present -> downloads.attempt(() -> present.svg(file)))
                .map(svg -> downloads.offer(downloads.root().relativize(file) + ".svg", svg))
                .orElseGet(() -> downloads.offer(file));
    }

    private Optional<Path> file(String address, List<String> endings) {
        return downloads.attempt(() -> {
            if (OUTSIDE.matcher(address).matches()) {
                throw new InputException(
                        statement, "left out " + Excerpts.line(address) + ", which is not in the package");
            }
            String escaped = address.replace("+", "%2B").replaceAll("%(?!\\p{XDigit}{2})", "%25");
            return downloads.referredTo(statement, URLDecoder.decode(escaped, UTF_8), endings);
        });
    }
}
