package web

func (s *server) routes() {
	s.mux.HandleFunc("GET /static/{file}", serveStatic)

	s.site("/", nowhere)
	s.site("GET /{$}", showHome)
	s.site("POST /{$}", foundCampaign)
	s.site("GET /join/{token}", showWelcome)
	s.site("POST /join/{token}", signIn)

	s.table("GET /c/{campaign}", showCampaign)
	s.table("GET /c/{campaign}/{$}", showCampaign)
	s.table("GET /c/{campaign}/log", showLog)
	s.table("GET /c/{campaign}/past", showPast)
	s.table("GET /c/{campaign}/more", showMore)
	s.table("GET /c/{campaign}/export", download)
	s.table("GET /c/{campaign}/e/{seq}", showEntry)
	s.table("GET /c/{campaign}/s/{sheet}", showSheet)
	s.table("GET /c/{campaign}/s/{sheet}/why/{key}", showWhy)

	s.table("GET /c/{campaign}/actions", showActions)
	s.table("GET /c/{campaign}/do", showForm)
	s.table("POST /c/{campaign}/do", submitForm)
	s.table("POST /c/{campaign}/line", submitLine)
	s.table("GET /c/{campaign}/complete", complete)
	s.table("GET /c/{campaign}/live", follow)

	s.table("GET /c/{campaign}/desk", showDesk)
	s.table("GET /c/{campaign}/members", showMembers)
	s.table("POST /c/{campaign}/members", invite)
	s.table("GET /c/{campaign}/rules", showHouseRules)
	s.table("GET /c/{campaign}/devices", showDevices)
	s.table("POST /c/{campaign}/devices", changeDevices)

	s.table("GET /c/{campaign}/import", showImport)
	s.table("POST /c/{campaign}/import", importFile)
	s.table("GET /c/{campaign}/forum", showForumRolls)

	s.table("GET /c/{campaign}/workshop", showWorkshop)
	s.table("GET /c/{campaign}/ledger", showLedger)

	s.table("GET /c/{campaign}/share", showShare)
	s.table("POST /c/{campaign}/share/copied", markCopied)
	s.table("GET /c/{campaign}/csv/{table}", downloadCSV)
	s.table("GET /c/{campaign}/fairness", showFairness)
}
