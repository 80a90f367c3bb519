; Calls between BASIC's own ROM and its cold statements in ROM 7. Only one of the two is paged in at a time, so each call
; crosses by a far call, which passes all registers but IY both ways.

            macro bridge routine,rom
            rst  FAR_CALL
            dw   .far
            ret
.far:       dw   routine
            db   rom
            endm

cold_print_using:   bridge print_using,7
fn_dec:             bridge dec_string,7
do_renum:           bridge renum,7

            section rom7
far_error:          bridge error,0
far_next_char:      bridge next_char,0
far_expect:         bridge expect,0
far_expect_end:     bridge expect_end,0
far_skip_comma:     bridge skip_comma,0
far_skip_token:     bridge skip_token,0
far_optional_line:  bridge optional_line_number,0
far_eval:           bridge eval,0
far_eval_string:    bridge eval_string,0
far_to_real:        bridge to_real,0
far_push_value:     bridge push_value,0
far_release:        bridge release,0
far_string_from_text: bridge string_from_text,0
far_put_char:       bridge put_char,0
far_put_text:       bridge put_text,0
far_put_spaces:     bridge put_spaces,0
far_put_unsigned:   bridge put_unsigned,0
far_put_line_of_message: bridge put_line_of_message,0
far_new_line:       bridge new_line,0
far_find_line:      bridge find_line,0
far_prepare_edit:   bridge prepare_edit,0
far_forget_shortcuts: bridge forget_shortcuts,0
far_ready:          bridge basic_ready,0

far_error_argument: ld   a,ERROR_ARGUMENT
                    jp   far_error
