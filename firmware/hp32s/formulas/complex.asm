; The functions behind CMPLX: of X + iY, or of Z + iT and that. Angles are radians in every mode. A result is built in
; M + iN.

op_complex_negate:
        load X
        negate
        save M
        load Y
        negate
finish_imaginary:
        save N
        go finish_pair

op_complex_add:
        load Z
        plus X
        save M
        load T
        plus Y
        go finish_imaginary

op_complex_subtract:
        load Z
        minus X
        save M
        load T
        minus Y
        go finish_imaginary

op_complex_multiply:
        load ZERO
        plus_cross_products Z,X,T,Y
        save M
        load ZERO
        plus_products Z,Y,T,X
        go finish_imaginary

op_complex_divide:
        load ZERO
        plus_products Z,X,T,Y
        save M
        load ZERO
        plus_cross_products T,X,Z,Y
        save N
        do norm_of_y_and_x
; Falls into finish_over.

; finish_over: end with M + iN over the accumulator.
finish_over:
        save V
        into M
        save M
        load N
        over V
        go finish_imaginary

op_complex_reciprocal:
        load X
        save M
        load Y
        save N
.invert:
        load N
        negate
        save N
        times N
        save V
        load M
        times M
        plus V
        go finish_over

; ln_modulus: the logarithm of a point's distance from the origin. Near 1, the square of that less 1 is found exactly.
; In:       one coordinate; M = the other
; Out:      twice the logarithm
; Corrupts: M, U, V
ln_modulus:
        absolute
        save V
        load M
        absolute
        go_if BELOW,V,.ordered
        save U
        load V
        save M
        load U
        save V
.ordered:
        load ZERO
        plus_products V,V,M,M
        go_if ABOVE,HALF,.near
        apply long_ln
        done
.near:  load ONE
        negate
        plus_products V,V,M,M
        go ln_1_plus

; in_radians: make that the unit.
in_radians:
        load ONE
        save UNIT
        done

op_complex_ln:
        do in_radians
        do angle_of_y_and_x
        save N
        load Y
        save M
        load X
        do ln_modulus
        times HALF
        save M
        go finish_pair

op_complex_exp:
        do in_radians
        load X
        apply long_exp
        go op_to_rectangular.radius

op_complex_sin:
        do in_radians
        load Y
        do sinh_and_cosh
        load X
        do sine_and_cosine
        times N
        save U
        load V
        times M
        save N
        load U
        save M
        go finish_pair

op_complex_cos:
        do in_radians
        load Y
        do sinh_and_cosh
        load X
        do sine_and_cosine
        negate
        save U
        load V
        times N
        save N
        load U
        times M
        save V
        load N
        save M
        load V
        go finish_imaginary

; (sin x cos x + i sinh y cosh y) / (cos^2 x + sinh^2 y), in which nothing cancels.
op_complex_tan:
        do in_radians
        load Y
        do sinh_and_cosh
        load X
        do sine_and_cosine
        times V
        save U
        load M
        times N
        save N
        load V
        times V
        save V
        load M
        times M
        plus V
        save V
        load U
        save M
        load V
        go finish_over

; Whole powers below 100 are multiplied out, so that i^2 has no imaginary part.
op_complex_power:
        load ZERO
        save M
        save N
        go_if BELOW|ABOVE,Z,.some
        go_if BELOW|ABOVE,T,.some
        go_if BELOW,X,finish_pair
        apply fail_invalid_power
.some:  go_if BELOW|ABOVE,Y,.by_logarithm
        load X
        apply long_integer_part
        go_if BELOW|ABOVE,X,.by_logarithm
        absolute
        go_if EQUAL|ABOVE,HUNDRED,.by_logarithm
        save V
        load ONE
.times: save M
        load V
        go_if EQUAL,ZERO,.raised
        minus ONE
        save V
        load N
        times T
        save U
        load N
        times Z
        save N
        load M
        times T
        plus N
        save N
        load M
        times Z
        minus U
        go .times
.raised:
        go_if ABOVE,X,op_complex_reciprocal.invert
        go finish_pair
.by_logarithm:
        load ZERO
        save UNIT               ; in degrees the axes are exact, so the square root of -4 has no real part
        load T
        save M
        load Z
        save N
        do direction
        save N
        load T
        save M
        load Z
        do ln_modulus
        times HALF
        save V                  ; the logarithm is V + iN, and X + iY times that is the result's
        times Y
        times RADIAN
        save M
        load N
        times X
        plus M
        save M
        load N
        times Y
        over RADIAN
        save N
        load V
        times X
        minus N
        apply long_exp
        save N
        load M
        go op_to_rectangular.angle
