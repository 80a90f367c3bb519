; The hyperbolic functions, written so that nothing cancels near 0.

; sinh_and_cosh: from g = e^|x| - 1: sinh |x| = (g + g / (g + 1)) / 2, and cosh x = sinh |x| + e^-|x|.
; Out:      M = the sinh, N = the cosh
; Corrupts: U, V
sinh_and_cosh:
        save M
        absolute
        go_if BELOW,ONE,.small
        apply long_exp
        minus ONE
        go .grown
.small: times HALF              ; with t = tanh(x/2), g = 2t / (1 - t)
        save V
        times V
        apply tangent_fraction
        minus V
        into V
        times TWO
.grown: save U
        plus ONE
        save V
        into U
        plus U
        times HALF
        save U
        signed_by M
        save M
        load ONE
        over V
        plus U
        save N
        done

op_sinh:
        load X
        do sinh_and_cosh
        go finish_m

op_cosh:
        load X
        do sinh_and_cosh
        load N
        go finish_x

op_tanh:
        load X
        do sinh_and_cosh
        load M
        over N
        go finish_x

; ln_1_plus: ln(1 + u). The sum is rounded to some 1 + w, and ln(1 + w) / w hardly depends on w.
; Corrupts: M, U, V
ln_1_plus:
        go_if EQUAL,ZERO,return
        save M
        plus ONE
        apply long_ln
        times M
        save V
        load M
        plus ONE
        minus ONE
        into V
        done

; ln(1 + |x| + x^2 / (1 + sqrt(1 + x^2)))
op_asinh:
        load X
        absolute
        save N
        times N
        save M
        plus ONE
        do root
        plus ONE
        into M
        plus N
.logarithm:
        do ln_1_plus
.signed:
        signed_by X
        go finish_x

; ln(1 + (x - 1) + sqrt((x - 1)(x + 1)))
op_acosh:
        load X
        minus ONE
        go_if BELOW,ZERO,invalid_data
        save N
        plus TWO
        times N
        do root
        plus N
        go op_asinh.logarithm

; ln(1 + 2|x| / (1 - |x|)) / 2
op_atanh:
        load X
        absolute
        go_if EQUAL|ABOVE,ONE,invalid_data
        save N
        from ONE
        into N
        times TWO
        do ln_1_plus
        times HALF
        go op_asinh.signed
