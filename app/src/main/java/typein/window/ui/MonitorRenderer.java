package typein.window.ui;

import java.nio.ByteBuffer;
import org.joml.Matrix4f;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengl.GL33C;
import typein.machine.Picture;

/**
 * Draws a picture of palette indexes. Each of its pixels is a sharp rectangle at any size: only a screen pixel that
 * straddles two of them is blended, by how much of each it covers.
 */
final class MonitorRenderer {
    private static final String VERTEX_SHADER = """
            #version 330 core
            uniform mat4 placement;
            out vec2 across;
            void main() {
                across = vec2(gl_VertexID & 1, gl_VertexID >> 1);
                gl_Position = placement * vec4(across, 0, 1);
            }
            """;
    private static final String FRAGMENT_SHADER = """
            #version 330 core
            uniform sampler2D indexes;
            uniform sampler2D palette;
            uniform vec2 magnification;
            in vec2 across;
            out vec4 colour;
            vec4 look(ivec2 at) {
                float index = texelFetch(indexes, clamp(at, ivec2(0), textureSize(indexes, 0) - 1), 0).r;
                return texelFetch(palette, ivec2(index * 255.0 + 0.5, 0), 0);
            }
            void main() {
                vec2 at = across * vec2(textureSize(indexes, 0));
                vec2 edge = floor(at + 0.5);
                vec2 beyond = clamp((at - edge) * magnification + 0.5, 0.0, 1.0);
                ivec2 next = ivec2(edge);
                vec4 above = mix(look(next - 1), look(next - ivec2(0, 1)), beyond.x);
                vec4 below = mix(look(next - ivec2(1, 0)), look(next), beyond.x);
                colour = vec4(mix(above, below, beyond.y).rgb, 1);
            }
            """;

    private final int program = GL33C.glCreateProgram();
    private final int vertices = GL33C.glGenVertexArrays();
    private final int indexes = GL33C.glGenTextures();
    private final int palette = GL33C.glGenTextures();
    private ByteBuffer staging = BufferUtils.createByteBuffer(0);

    MonitorRenderer() {
        attach(GL33C.GL_VERTEX_SHADER, VERTEX_SHADER);
        attach(GL33C.GL_FRAGMENT_SHADER, FRAGMENT_SHADER);
        GL33C.glLinkProgram(program);
        if (GL33C.glGetProgrami(program, GL33C.GL_LINK_STATUS) == GL33C.GL_FALSE) {
            throw new IllegalStateException(GL33C.glGetProgramInfoLog(program));
        }
    }

    void draw(Picture picture, int[] colours, Box area, Viewport viewport) {
        Box place = viewport.toPixels(area.fit(picture.width(), picture.height() * picture.rowHeight()));
        Matrix4f placement = new Matrix4f()
                .ortho2D(0, viewport.pixelWidth(), viewport.pixelHeight(), 0)
                .translate(place.x(), place.y(), 0)
                .scale(place.width(), place.height(), 1);
        upload(picture, colours);
        // NanoVG leaves these on.
        GL33C.glDisable(GL33C.GL_CULL_FACE);
        GL33C.glDisable(GL33C.GL_BLEND);
        GL33C.glUseProgram(program);
        GL33C.glUniform1i(uniform("indexes"), 0);
        GL33C.glUniform1i(uniform("palette"), 1);
        GL33C.glUniform2f(uniform("magnification"), place.width() / picture.width(), place.height() / picture.height());
        GL33C.glUniformMatrix4fv(uniform("placement"), false, placement.get(new float[16]));
        GL33C.glBindVertexArray(vertices);
        GL33C.glDrawArrays(GL33C.GL_TRIANGLE_STRIP, 0, 4);
    }

    private void upload(Picture picture, int[] colours) {
        if (staging.capacity() < picture.pixels().length) {
            staging = BufferUtils.createByteBuffer(picture.pixels().length);
        }
        staging.clear().put(picture.pixels()).flip();
        GL33C.glPixelStorei(GL33C.GL_UNPACK_ALIGNMENT, 1);
        bind(GL33C.GL_TEXTURE1, palette);
        int packed = GL33C.GL_UNSIGNED_INT_8_8_8_8_REV;
        GL33C.glTexImage2D(
                GL33C.GL_TEXTURE_2D, 0, GL33C.GL_RGBA8, colours.length, 1, 0, GL33C.GL_BGRA, packed, colours);
        bind(GL33C.GL_TEXTURE0, indexes);
        int width = picture.width();
        int height = picture.height();
        GL33C.glTexImage2D(
                GL33C.GL_TEXTURE_2D, 0, GL33C.GL_R8, width, height, 0, GL33C.GL_RED, GL33C.GL_UNSIGNED_BYTE, staging);
    }

    private static void bind(int unit, int texture) {
        GL33C.glActiveTexture(unit);
        GL33C.glBindTexture(GL33C.GL_TEXTURE_2D, texture);
        GL33C.glTexParameteri(GL33C.GL_TEXTURE_2D, GL33C.GL_TEXTURE_MIN_FILTER, GL33C.GL_NEAREST);
    }

    private void attach(int type, String source) {
        int shader = GL33C.glCreateShader(type);
        GL33C.glShaderSource(shader, source);
        GL33C.glCompileShader(shader);
        GL33C.glAttachShader(program, shader);
        GL33C.glDeleteShader(shader);
    }

    private int uniform(String name) {
        return GL33C.glGetUniformLocation(program, name);
    }
}
