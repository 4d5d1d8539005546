import type { Grade } from './difficulties';
import type { Rule } from '../board/movement';

/** Puzzles that the maker found earlier, for when its search runs out of attempts. */
export const SPARE_PUZZLES: Record<Grade, readonly { rule: Rule; board: string }[]> = {
  easy: [
    { rule: 'up-left', board: 'FDCE-DBAB-GAGA-BCCF-BEDH-CDAH' },
    { rule: 'down', board: 'EHDB-DACA-FCBA-CAEB-HGCD-GDBF' },
    { rule: 'up-right', board: 'FBAD-DCBG-BACA-GDCB-HFDH-ECAE' },
    { rule: 'down-right', board: 'GBCF-DCHA-BBAC-EDDG-AAHB-FCED' },
  ],
  medium: [
    { rule: 'down', board: 'I*GFB-*HCAF-JDEIC-BDCDB-AAJAE-HBCGD' },
    { rule: 'down-right', board: 'CAIJD-*BDGC-CAABD-FBHEB-HC*JG-DIEFA' },
    { rule: 'up', board: '*IADC-G*FBA-ADEID-CHJGB-JCCHE-BAFDB' },
    { rule: 'close-y', board: '*FDJG-DEADA-BABEC-CC*GB-JIBDI-FHHCA' },
  ],
  hard: [
    { rule: 'inward', board: 'BEICCc-FIKELA-CDBeFE-DHMJDJ-LMBGAA-KGHADB' },
    { rule: 'up', board: 'IELDKC-HDGACB-A*JDAE-*BIKFD-GELEFH-CBACBJ' },
    { rule: 'close-x', board: 'HHALJB-DGFBE*-CLCEDK-DEDKFC-EAIGBA-JIAC*B' },
    { rule: 'down-right', board: 'FEDCBJ-CBAEGH-GEDACA-BKILLK-FEDJDC-HABI**' },
  ],
};
