package web

import (
	"letopis/internal/base/wire"
	"letopis/internal/game/gameschema"
)

func (s *server) routes() {
	s.mux.HandleFunc("GET /static/{file}", serveStatic)
	s.mux.HandleFunc("GET /manifest.json", serveManifest)
	s.mux.HandleFunc("GET "+gameschema.Path, serveGameSchema)
	s.mux.HandleFunc("GET "+wire.CardPrefix+"{token}/{file}", s.serveCard)
	s.helpRoutes()

	s.siteRoute("/", notFound)
	s.siteRoute("GET /{$}", showHome)
	s.siteRoute("POST /{$}", createCampaign)
	s.siteRoute("GET /open", openApp)
	s.siteRoute("POST /join", followPastedLink)
	s.siteRoute("GET /join/{token}", showWelcome)
	s.siteRoute("POST /join/{token}", signIn)

	s.campaignRoute("GET /c/{campaign}", showCampaign)
	s.campaignRoute("GET /c/{campaign}/{$}", showCampaign)
	s.campaignRoute("GET /c/{campaign}/log", showLog)
	s.campaignRoute("GET /c/{campaign}/past", showPast)
	s.campaignRoute("GET /c/{campaign}/more", showMore)
	s.campaignRoute("GET /c/{campaign}/export", download)
	s.campaignRoute("GET /c/{campaign}/e/{seq}", showEntry)
	s.campaignRoute("GET /c/{campaign}/s/{sheet}", showSheet)
	s.campaignRoute("GET /c/{campaign}/s/{sheet}/why/{key}", showWhy)

	s.campaignRoute("GET /c/{campaign}/actions", showActions)
	s.campaignRoute("GET /c/{campaign}/do", showForm)
	s.campaignRoute("POST /c/{campaign}/do", submitForm)
	s.campaignRoute("POST /c/{campaign}/line", submitLine)
	s.campaignRoute("GET /c/{campaign}/complete", complete)
	s.campaignRoute("GET /c/{campaign}/live", follow)

	s.campaignRoute("GET /c/{campaign}/start", showFirstSteps)
	s.campaignRoute("POST /c/{campaign}/start/hide", hideFirstSteps)
	s.campaignRoute("GET /c/{campaign}/desk", showDesk)
	s.campaignRoute("GET /c/{campaign}/members", showMembers)
	s.campaignRoute("POST /c/{campaign}/members", invite)
	s.campaignRoute("GET /c/{campaign}/rules", showHouseRules)
	s.campaignRoute("GET /c/{campaign}/install", showInstall)
	s.campaignRoute("GET /c/{campaign}/devices", showDevices)
	s.campaignRoute("POST /c/{campaign}/devices", changeDevices)
	s.campaignRoute("GET /c/{campaign}/bots", showBots)
	s.campaignRoute("POST /c/{campaign}/bots", changeBots)

	s.campaignRoute("GET /c/{campaign}/chat", showChat)
	s.campaignRoute("POST /c/{campaign}/chat", changeChat)
	s.campaignRoute("POST /c/{campaign}/chat/hide", hideChatHint)

	s.campaignRoute("GET /c/{campaign}/games", showGames)
	s.campaignRoute("POST /c/{campaign}/games", addShippedGame)
	s.campaignRoute("POST /c/{campaign}/games/upload", uploadGame)
	s.campaignRoute("GET /c/{campaign}/games/{game}", showGame)
	s.campaignRoute("GET /c/{campaign}/games/{game}/file", downloadGame)
	s.campaignRoute("GET /c/{campaign}/editor", showEditor)
	s.campaignRoute("POST /c/{campaign}/editor", submitEditor)

	s.campaignRoute("GET /c/{campaign}/import", showImport)
	s.campaignRoute("POST /c/{campaign}/import", importFile)
	s.campaignRoute("GET /c/{campaign}/forum", showForumRolls)

	s.campaignRoute("GET /c/{campaign}/workshop", showWorkshop)
	s.campaignRoute("POST /c/{campaign}/workshop", submitBasket)
	s.campaignRoute("GET /c/{campaign}/ledger", showLedger)

	s.campaignRoute("GET /c/{campaign}/share", showShare)
	s.campaignRoute("POST /c/{campaign}/share/copied", markCopied)
	s.campaignRoute("GET /c/{campaign}/cards", showCards)
	s.campaignRoute("POST /c/{campaign}/cards", changeCard)
	s.campaignRoute("GET /c/{campaign}/csv/{table}", downloadCSV)
	s.campaignRoute("GET /c/{campaign}/fairness", showFairness)
}
