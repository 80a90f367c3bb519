package typein.window.ui;

import java.nio.ByteBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL31C;
import typein.machine.Picture;

/**
 * Draws a picture of palette indexes. Each of its pixels is a sharp rectangle at any size: only a screen pixel that
 * straddles two of them is blended, by how much of each it covers.
 */
final class MonitorRenderer {
    private static final String VERTEX_SHADER = """
            out vec2 across;
            void main() {
                across = vec2(gl_VertexID & 1, gl_VertexID >> 1);
                gl_Position = vec4(2.0 * across.x - 1.0, 1.0 - 2.0 * across.y, 0, 1);
            }
            """;
    private static final String FRAGMENT_SHADER = """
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

    private final int program = GL31C.glCreateProgram();
    private final int vertices = GL31C.glGenVertexArrays();
    private final int indexes = GL31C.glGenTextures();
    private final int palette = GL31C.glGenTextures();
    private ByteBuffer staging = BufferUtils.createByteBuffer(0);

    MonitorRenderer() {
        attach(GL31C.GL_VERTEX_SHADER, VERTEX_SHADER);
        attach(GL31C.GL_FRAGMENT_SHADER, FRAGMENT_SHADER);
        GL31C.glLinkProgram(program);
        if (GL31C.glGetProgrami(program, GL31C.GL_LINK_STATUS) == GL31C.GL_FALSE) {
            throw new IllegalStateException(GL31C.glGetProgramInfoLog(program));
        }
    }

    void draw(Picture picture, int[] colours, Box area, Viewport viewport) {
        Box place = viewport.toPixels(area.fit(picture.width(), picture.height() * picture.rowHeight()));
        GL31C.glViewport((int) place.x(), viewport.pixelHeight() - (int) place.bottom(), (int) place.width(), (int)
                place.height());
        upload(picture, colours);
        // NanoVG leaves these on.
        GL31C.glDisable(GL31C.GL_CULL_FACE);
        GL31C.glDisable(GL31C.GL_BLEND);
        GL31C.glUseProgram(program);
        GL31C.glUniform1i(uniform("indexes"), 0);
        GL31C.glUniform1i(uniform("palette"), 1);
        GL31C.glUniform2f(uniform("magnification"), place.width() / picture.width(), place.height() / picture.height());

        GL31C.glBindVertexArray(vertices);
        GL31C.glDrawArrays(GL31C.GL_TRIANGLE_STRIP, 0, 4);
        GL31C.glBindVertexArray(0);
    }

    private void upload(Picture picture, int[] colours) {
        if (staging.capacity() < picture.pixels().length) {
            staging = BufferUtils.createByteBuffer(picture.pixels().length);
        }
        staging.clear().put(picture.pixels()).flip();
        GL31C.glPixelStorei(GL31C.GL_UNPACK_ALIGNMENT, 1);
        bind(GL31C.GL_TEXTURE1, palette);
        int packed = GL31C.GL_UNSIGNED_INT_8_8_8_8_REV;
        GL31C.glTexImage2D(
                GL31C.GL_TEXTURE_2D, 0, GL31C.GL_RGBA8, colours.length, 1, 0, GL31C.GL_BGRA, packed, colours);
        bind(GL31C.GL_TEXTURE0, indexes);
        int width = picture.width();
        int height = picture.height();
        GL31C.glTexImage2D(
                GL31C.GL_TEXTURE_2D, 0, GL31C.GL_R8, width, height, 0, GL31C.GL_RED, GL31C.GL_UNSIGNED_BYTE, staging);
    }

    private static void bind(int unit, int texture) {
        GL31C.glActiveTexture(unit);
        GL31C.glBindTexture(GL31C.GL_TEXTURE_2D, texture);
        GL31C.glTexParameteri(GL31C.GL_TEXTURE_2D, GL31C.GL_TEXTURE_MIN_FILTER, GL31C.GL_NEAREST);
    }

    private void attach(int type, String source) {
        int shader = GL31C.glCreateShader(type);
        GL31C.glShaderSource(shader, GL.getCapabilities().OpenGL33 ? "#version 330 core\n" : "#version 140\n", source);
        GL31C.glCompileShader(shader);
        GL31C.glAttachShader(program, shader);
        GL31C.glDeleteShader(shader);
    }

    private int uniform(String name) {
        return GL31C.glGetUniformLocation(program, name);
    }
}
