package typein.web.gaps;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The method becomes one of another class's, in place of any that has its name and types. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Fills {
    Class<?> value();

    /** Otherwise its first parameter is the receiver. */
    boolean isStatic() default false;
}
