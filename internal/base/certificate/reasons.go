package certificate

import (
	"crypto/tls"
	"errors"
	"net"
	"net/url"

	"github.com/mholt/acmez/v3/acme"
	"golang.org/x/net/idna"

	"letopis/internal/base/text"
)

var (
	asking = text.Say("Asking {2} for a certificate for {1}. Using --domain accepts that authority's terms.",
		"Сертификат для {1} запрошен у {2}. Указывая --domain, вы принимаете условия этого центра сертификации.")
	holding = text.Say("HTTPS is on for {1}. Its certificate lasts until {2}, and is renewed before then.",
		"HTTPS для {1} включён. Сертификат действует до {2} и будет продлён заранее.")
	renewed     = text.Say("The certificate for {1} has been renewed.", "Сертификат для {1} продлён.")
	notObtained = text.Say("There is no certificate for {1} yet, so players cannot come in. {2} Letopis will try again by itself, and the table works on this computer.",
		"Сертификата для {1} пока нет, поэтому игроки войти не могут. {2} Letopis повторит попытку сам, а на этом компьютере стол работает.")
	notRenewed = text.Say("The certificate for {1} was not renewed, and players cannot come in once it runs out. {2} Letopis will try again by itself.",
		"Сертификат для {1} не продлён, а без него игроки войти не смогут. {2} Letopis повторит попытку сам.")
	cannotWrite = text.Say("The certificate for {1} cannot be kept, because {2} cannot be written. Check the free space and the folder's permissions.",
		"Сертификат для {1} негде хранить: не удаётся записать в {2}. Проверьте свободное место и права на папку.")

	noAddress = text.Say("The domain leads nowhere: give it an A record with this computer's public address.",
		"Домен никуда не ведёт: добавьте ему запись A с внешним адресом этого компьютера.")
	noAnswer = text.Say("The authority could not reach this computer: check that the domain has your public address, and that the router and the firewall let ports 80 and 443 through.",
		"Центр сертификации не достучался до этого компьютера: проверьте, что у домена указан ваш внешний адрес, а роутер и брандмауэр пропускают порты 80 и 443.")
	wrongAnswer = text.Say("The authority did not find Letopis at that domain, where the router's own page or another site may be answering: check the domain's A and AAAA records, and where the router forwards ports 80 and 443.",
		"Центр сертификации не нашёл Letopis по этому домену: возможно, там отвечает страница роутера или чужой сайт. Проверьте записи A и AAAA и то, куда роутер перенаправляет порты 80 и 443.")
	unconfirmed = text.Say("The authority could not confirm that the domain leads here: check its A record, and that ports 80 and 443 reach this computer.",
		"Центр сертификации не смог убедиться, что домен ведёт сюда: проверьте его запись A и то, что порты 80 и 443 доходят до этого компьютера.")
	tooOften = text.Say("The authority has been asked too often, and wants a pause. Restarting does not shorten it.",
		"К центру сертификации обращались слишком часто, и он просит подождать. Перезапуск ожидания не сократит.")
	forbidden = text.Say("The domain's CAA record forbids this authority: remove the record, or name the authority in it.",
		"Запись CAA домена запрещает этот центр сертификации: удалите её или впишите в неё этот центр.")
	badName     = text.Say("The authority gives no certificate for that name: check its spelling.", "Центр сертификации не выдаёт сертификатов на это имя: проверьте, как оно написано.")
	badEmail    = text.Say("The authority does not take the address in --acme-email.", "Центр сертификации не принимает адрес из --acme-email.")
	unreachable = text.Say("This computer cannot reach {1}: check its connection to the internet.", "Этот компьютер не может связаться с {1}: проверьте подключение к интернету.")
	untrusted   = text.Say("This computer does not trust {1}: check its clock, or give a private authority's root in --acme-root.",
		"Этот компьютер не доверяет {1}: проверьте часы, а для частного центра сертификации укажите его корневой сертификат в --acme-root.")
	otherReason = text.Say("The request to {1} has failed.", "Запрос к {1} не удался.")
)

var reasons = map[string]*text.Phrase{
	acme.ProblemTypeDNS:                noAddress,
	acme.ProblemTypeConnection:         noAnswer,
	acme.ProblemTypeUnauthorized:       wrongAnswer,
	acme.ProblemTypeIncorrectResponse:  wrongAnswer,
	acme.ProblemTypeTLS:                wrongAnswer,
	acme.ProblemTypeRateLimited:        tooOften,
	acme.ProblemTypeCAA:                forbidden,
	acme.ProblemTypeRejectedIdentifier: badName,
	acme.ProblemTypeInvalidContact:     badEmail,
	acme.ProblemTypeUnsupportedContact: badEmail,
}

// reason says what went wrong and what to do about it, to somebody who has never heard of ACME.
func (k *Keeper) reason(cause error) text.Message {
	problem, _ := errors.AsType[acme.Problem](cause)
	if known := reasons[problem.Type]; known != nil {
		return known.With()
	}
	if _, called := problem.Resource.(acme.Authorization); called && problem.Type != acme.ProblemTypeServerInternal {
		return unconfirmed.With() // authorities differ in how they name a failed call
	}
	if _, ok := errors.AsType[*tls.CertificateVerificationError](cause); ok {
		return untrusted.With(k.authority())
	}
	if _, ok := errors.AsType[net.Error](cause); ok {
		return unreachable.With(k.authority())
	}
	return otherReason.With(k.authority())
}

// name is the domain as its owner writes it.
func (k *Keeper) name() string {
	name, _ := idna.ToUnicode(k.options.Domain) // a label that does not convert stays as it is
	return name
}

func (k *Keeper) authority() string {
	if directory, err := url.Parse(k.options.Directory); err == nil && k.options.Directory != LetsEncrypt {
		return directory.Host
	}
	return "Let's Encrypt"
}
