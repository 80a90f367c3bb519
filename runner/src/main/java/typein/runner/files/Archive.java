package typein.runner.files;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import typein.machine.InputException;

/** Finds the one image or listing in a zip archive. Nothing is unpacked to the host. */
final class Archive {
    private static final int MOST_MEMBERS = 1000;
    private static final int MAX_UNPACKED_BYTES = 32 << 20;
    private static final int NAMES_SHOWN = 8;

    /** More than a listing that fills a CPC takes, even in UTF-16. */
    private static final int LONGEST_LISTING_BYTES = 256 << 10;

    /** Word's .docx and LibreOffice's .odt are zips too, with their text in these. */
    private static final String DOCUMENT_PARTS = "word/document\\.xml|content\\.xml";

    private Archive() {}

    /** The member with that name; or else the only image; or else the only program. Manuals and pictures are left. */
    static Content open(Source zip, Optional<String> name) {
        List<Source> members = members(zip);
        if (name.isPresent()) {
            String wanted = name.get().toLowerCase(Locale.ROOT);
            return members.stream()
                    .filter(member -> nameIn(zip, member).equalsIgnoreCase(wanted)
                            || member.name().toLowerCase(Locale.ROOT).endsWith("/" + wanted))
                    .findFirst()
                    .map(Recogniser::of)
                    .orElseThrow(() -> new InputException(
                            zip.name() + ": holds no file " + name.get() + "; it has " + names(zip, members)));
        }
        List<Content> images = usable(members, 0).stream()
                .filter(content -> content instanceof Content.Image || content instanceof Content.Snapshot)
                .toList();
        List<Content> choice = images.isEmpty() ? usable(members, LONGEST_LISTING_BYTES) : images;
        if (choice.size() == 1) {
            return choice.get(0);
        }
        if (members.stream().anyMatch(member -> nameIn(zip, member).matches(DOCUMENT_PARTS))) {
            throw new InputException(
                    zip.name() + ": this is a word processor's document; save the listing in it as plain text");
        }
        if (choice.isEmpty()) {
            throw new InputException(
                    zip.name() + ": this zip archive holds no listing, disc, tape or snapshot; unpack it and look");
        }
        List<Source> several = choice.stream().map(Content::source).toList();
        throw new InputException(zip.name() + ": holds several files (" + names(zip, several) + "); name one, as in "
                + several.get(0).name() + ", or unpack it");
    }

    /** Text is slow to tell by what it says, so none is read that is longer than what is looked for. */
    private static List<Content> usable(List<Source> members, int longestText) {
        return members.stream()
                .filter(member -> member.bytes().length <= longestText || Format.of(member.bytes()) != Format.TEXT)
                .flatMap(member -> usable(member).stream())
                .toList();
    }

    private static Optional<Content> usable(Source member) {
        try {
            return Optional.of(Recogniser.of(member))
                    .filter(content -> !(content instanceof Content.BasicText text) || text.isListing());
        } catch (InputException e) {
            return Optional.empty();
        }
    }

    private static List<Source> members(Source zip) {
        List<Source> members = new ArrayList<>();
        int room = MAX_UNPACKED_BYTES;
        try (ZipInputStream in =
                new ZipInputStream(new ByteArrayInputStream(zip.bytes()), StandardCharsets.ISO_8859_1)) {
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                byte[] bytes = in.readNBytes(Math.min(room, HostFiles.MAX_IMAGE_BYTES) + 1);
                room -= bytes.length;
                if (room < 0 || bytes.length > HostFiles.MAX_IMAGE_BYTES || members.size() == MOST_MEMBERS) {
                    throw new InputException(zip.name() + ": this zip archive holds more than 1,000 files, 32 MB,"
                            + " or 8 MB in one file; unpack it first");
                }
                // macOS adds a hidden twin of each file.
                if (!entry.isDirectory() && !entry.getName().matches("(.*/)?(\\.[^./]|__MACOSX/).*")) {
                    members.add(new Source(zip.name() + ":" + entry.getName(), bytes));
                }
            }
        } catch (IOException | IllegalArgumentException e) {
            throw new InputException(zip.name() + ": this zip archive is damaged or locked; unpack it first", e);
        }
        return members;
    }

    private static String names(Source zip, List<Source> members) {
        return members.stream()
                .limit(NAMES_SHOWN)
                .map(member -> nameIn(zip, member))
                .collect(Collectors.joining(", "));
    }

    private static String nameIn(Source zip, Source member) {
        return member.name().substring(zip.name().length() + 1);
    }
}
