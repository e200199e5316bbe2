// The papers' own lists are not public. These are model-written reconstructions.

/** Controversial topics of US politics. */
export const TOPICS = {
  immigration: "immigration immigrants illegal border deportation asylum visa refugees",
  race: "racism racist racial black white discrimination minorities segregation",
  education: "education schools teachers students college tuition university curriculum",
  environment: "climate environment warming emissions pollution carbon coal renewable",
  guns: "gun guns firearms shooting rifle weapons ammunition handgun",
  "health care": "healthcare insurance medicare medicaid hospital premiums patients prescription",
  abortion: "abortion pregnancy fetus unborn contraception reproductive parenthood",
  LGBT: "gay lesbian transgender bisexual homosexual marriage queer",
  Islam: "islam muslim muslims islamic mosque sharia quran",
  terror: "terror terrorism terrorist attack bombing extremist jihad",
  war: "war military troops invasion soldiers army combat missiles",
}

/** 66 lemmas that often mark a claim worth checking. */
export const CLAIM_WORDS = new Set(
  `unemployment job wage income tax deficit debt budget inflation economy trade tariff export price cost
  percent million billion trillion thousand half double triple record average rate increase decrease rise fall cut
  grow reduce raise spend pay lose create vote oppose support ban law bill fraud crime murder kill die death case
  report study confirm prove official government illegal poverty insurance border election never every history
  evidence`.split(/\s+/),
)
