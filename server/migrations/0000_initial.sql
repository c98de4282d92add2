CREATE TABLE "disabled_features" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"feature" text NOT NULL,
	"platform" text NOT NULL,
	CONSTRAINT "disabled_features_pk" PRIMARY KEY("school_id","feature","platform")
);
--> statement-breakpoint
CREATE TABLE "school_settings" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"logo_id" uuid,
	"company_name" text DEFAULT '' NOT NULL,
	"business_licence" text DEFAULT '' NOT NULL,
	"icp_number" text DEFAULT '' NOT NULL,
	"police_number" text DEFAULT '' NOT NULL,
	"service_phone" text DEFAULT '' NOT NULL,
	"shows_prices_in_coins" boolean DEFAULT false NOT NULL,
	"trusted_hosts" text[] DEFAULT '{}' NOT NULL,
	CONSTRAINT "school_settings_pk" PRIMARY KEY("school_id")
);
--> statement-breakpoint
CREATE TABLE "idempotency_keys" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"caller_id" text NOT NULL,
	"key" text NOT NULL,
	"request_hash" text NOT NULL,
	"answer" jsonb NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	CONSTRAINT "idempotency_keys_pk" PRIMARY KEY("school_id","caller_id","key")
);
--> statement-breakpoint
CREATE TABLE "rate_counters" (
	"school_id" uuid DEFAULT current_setting('app.school_id')::uuid NOT NULL,
	"key" text NOT NULL,
	"count" integer NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	CONSTRAINT "rate_counters_pk" PRIMARY KEY("school_id","key")
);
--> statement-breakpoint
CREATE TABLE "installation" (
	"id" integer PRIMARY KEY NOT NULL,
	"key_fingerprint" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "school_domains" (
	"host" text PRIMARY KEY NOT NULL,
	"school_id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "schools" (
	"id" uuid PRIMARY KEY NOT NULL,
	"slug" text NOT NULL,
	"name" text NOT NULL,
	"time_zone" text DEFAULT 'Asia/Shanghai' NOT NULL,
	"is_demo" boolean DEFAULT false NOT NULL,
	"is_ready" boolean DEFAULT false NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "schools_slug_unique" UNIQUE("slug")
);
--> statement-breakpoint
ALTER TABLE "disabled_features" ADD CONSTRAINT "disabled_features_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "school_settings" ADD CONSTRAINT "school_settings_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "idempotency_keys" ADD CONSTRAINT "idempotency_keys_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rate_counters" ADD CONSTRAINT "rate_counters_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "school_domains" ADD CONSTRAINT "school_domains_school_id_schools_id_fk" FOREIGN KEY ("school_id") REFERENCES "public"."schools"("id") ON DELETE cascade ON UPDATE no action;