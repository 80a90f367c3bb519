; What the keys give at first, a matrix line a row. The strings show the UK's characters for the codes; a French
; machine draws @ \ { | } as its accented letters.

            fit
km_default_tables:
            db   &F0,&F3,&F1,&89,&86,&83,&8B,&8A
            db   &F2,&E0,&87,&88,&85,&81,&82,&80
            if   COUNTRY == COUNTRY_FR
            db   &10,"*",&0D,"#",&84,&FF,"$",&FF
            db   "-)^p|m=:"
            db   "@\oilk,;"
            db   "!}uyhjn "
            db   "](rtgfbv"
            db   "'",&22,"ezsdcx"
            db   "&{",&FC,"a",&09,"q",&FD,"w"
            else
            db   &10,"[",&0D,"]",&84,&FF,&5C,&FF
            if   COUNTRY == COUNTRY_ES
            db   "^-@p;",&AB,"/."
            else
            db   "^-@p;:/."
            endif
            db   "09oilkm,"
            db   "87uyhjn "
            db   "65rtgfbv"
            db   "43ewsdcx"
            db   "12",&FC,"q",&09,"a",&FD,"z"
            endif
            db   &0B,&0A,&08,&09,"XZ",&FF,&7F

; With SHIFT
            db   &F4,&F7,&F5,&89,&86,&83,&8B,&8A
            db   &F6,&E0,&87,&88,&85,&81,&82,&80
            if   COUNTRY == COUNTRY_FR
            db   &10,"<",&0D,">",&84,&FF,"@",&FF
            db   "_[|P%M+/"
            db   "09OILK?."
            db   "87UYHJN "
            db   "65RTGFBV"
            db   "43EZSDCX"
            db   "12",&FC,"A",&09,"Q",&FD,"W"
            else
            if   COUNTRY == COUNTRY_ES
            db   &10,"*",&0D,"+",&84,&FF,"`",&FF
            db   &A3,"=|P:",&A1,"?>"
            else
            db   &10,"{",&0D,"}",&84,&FF,"`",&FF
            db   &A3,"=|P+*?>"
            endif
            db   "_)OILKM<"
            db   "('UYHJN "
            db   "&%RTGFBV"
            db   "$#EWSDCX"
            db   "!",&22,&FC,"Q",&09,"A",&FD,"Z"
            endif
            db   &0B,&0A,&08,&09,"XZ",&FF,&7F

; With CONTROL
            db   &F8,&FB,&F9,&89,&86,&83,&8C,&8A
            db   &FA,&E0,&87,&88,&85,&81,&82,&80
            if   COUNTRY == COUNTRY_FR
            db   &10,&FF,&0D,&FF,&84,&FF,&5C,&FF
            db   &1F,&A2,&1E,&10,&FF,&0D,&FF,&FF
            db   &00,&1C,&0F,&09,&0C,&0B,&FF,&FF
            db   &FF,&FF,&15,&19,&08,&0A,&0E,&FF
            db   &A6,&FF,&12,&14,&07,&06,&02,&16
            db   &FF,&1D,&05,&1A,&13,&04,&03,&18
            db   &1B,"~",&FC,&01,&E1,&11,&FE,&17
            else
            db   &10,&1B,&0D,&1D,&84,&FF,&1C,&FF
            if   COUNTRY == COUNTRY_ES
            db   &1E,&FF,&00,&10,&FF,&FF,&AE,&FF
            db   &1F,"}",&0F,&09,&0C,&0B,&0D,&FF
            db   "{",&FF,&15,&19,&08,&0A,&0E,&FF
            else
            db   &1E,&FF,&00,&10,&FF,&FF,&FF,&FF
            db   &1F,&FF,&0F,&09,&0C,&0B,&0D,&FF
            db   &FF,&FF,&15,&19,&08,&0A,&0E,&FF
            endif
            db   &FF,&FF,&12,&14,&07,&06,&02,&16
            db   &FF,&FF,&05,&17,&13,&04,&03,&18
            if   COUNTRY == COUNTRY_ES
            db   &AF
            else
            db   &FF
            endif
            db   "~",&FC,&11,&E1,&01,&FE,&1A
            endif
            db   &FF,&FF,&FF,&FF,&FF,&FF,&FF,&7F

; Which of them repeat, a byte a line
            db   %00000111,%00000011,%01001011,&FF,&FF,&FF,&FF,&FF,%10101011,%10001111
            endfit
